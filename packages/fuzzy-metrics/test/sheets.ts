/** A row for each item and a column for each rater, as ratings. null is a missing rating. */
export const ratingsOf = (sheet, trial?) =>
  sheet.flatMap((row, item) =>
    row.map((value, rater) => ({ item: `i${item}`, rater: `r${rater}`, trial, value: value ?? Number.NaN })),
  );
