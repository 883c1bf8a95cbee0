import { expect, test } from "vitest";
import { decisionValues, fitF2svm, fitSvm, fitSvr, predictClasses, predictScores } from "../src/index.ts";
import reference from "./fixtures/scikit-learn.json" with { type: "json" };
import { largestGap, tableOf, targetsOf } from "./samples.ts";

const [train, unseen] = [reference.train, reference.test].map((values) => tableOf(values, reference.width));

test.each(reference.classifiers)(
  "$stage with $options agrees with SVC",
  ({ stage, options, decisions, memberships }) => {
    const fit = (more) =>
      ({ f2svm: fitF2svm, svm: fitSvm })[stage](train, targetsOf(reference.ratings, 4), { ...options, ...more });
    expect(largestGap(predictClasses(fit({}), unseen).memberships, memberships)).toBeLessThan(0.01);
    const exact = fit({ tolerance: 1e-5 });
    expect(largestGap(decisionValues(exact, unseen), decisions)).toBeLessThan(0.01);
    expect(largestGap(predictClasses(exact, unseen).memberships, memberships)).toBeLessThan(0.001);
  },
);

test.each(reference.regressors)("svr with $options agrees with SVR on a scale of 100", ({ options, scores }) => {
  const regressor = fitSvr(train, Float64Array.from(reference.scores), options);
  expect(largestGap(predictScores(regressor, unseen), scores)).toBeLessThan(0.1);
});
