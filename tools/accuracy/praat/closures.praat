# Prints the time of each pitch mark, one a line.
form Closures
  sentence File
endform

sound = Read from file: file$
To Pitch: 0, 75, 600
plusObject: sound
To PointProcess (cc)
count = Get number of points
for point to count
  time = Get time from index: point
  appendInfoLine: time
endfor
