# Prints the f0 every 10 ms from time 0, one a line; 0 is unvoiced.
form Pitch
  sentence File
endform
# The shift of Praat's times that suits it best on these corpora.
shift = -0.002

Read from file: file$
duration = Get total duration
To Pitch: 0, 75, 600
for frame from 0 to duration * 100
  f0 = Get value at time: frame / 100 - shift, "Hertz", "nearest"
  appendInfoLine: if f0 = undefined then 0 else f0 fi
endfor
