# Prints F1, F2 and F3 at each of the times, one a line.
form Formants
  sentence File
  positive Ceiling 5500
  sentence Times
endform

Read from file: file$
To Formant (burg): 0, 5, ceiling, 0.025, 50
times$# = splitByWhitespace$# (times$)
for point to size (times$#)
  for formant to 3
    hertz = Get value at time: formant, number (times$# [point]), "hertz", "linear"
    appendInfoLine: hertz
  endfor
endfor
