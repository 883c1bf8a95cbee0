# The clinical measures of one recording, as one line: jitter,shimmer,shimmer_db,hnr,cpps,ltas_slope,ltas_tilt
form Clinical measures
    sentence path
endform

sound = Read from file: path$
pitch = To Pitch (cc): 0.01, 60, 15, "no", 0.03, 0.45, 0.01, 0.35, 0.14, 600
plusObject: sound
pulses = To PointProcess (cc)
jitter = Get jitter (local): 0, 0, 0.0001, 0.02, 1.3
plusObject: sound
shimmer = Get shimmer (local): 0, 0, 0.0001, 0.02, 1.3, 1.6
shimmerDb = Get shimmer (local_dB): 0, 0, 0.0001, 0.02, 1.3, 1.6
plusObject: pitch
report$ = Voice report: 0, 0, 60, 600, 1.3, 1.6, 0.03, 0.45
hnr = extractNumber (report$, "Mean harmonics-to-noise ratio: ")

selectObject: sound
To PowerCepstrogram: 60, 0.002, 5000, 50
cpps = Get CPPS: "no", 0.01, 0.001, 60, 330, 0.05, "parabolic", 0.001, 0, "Straight", "Robust"

# vq's columns stop at 8 kHz at any sample rate.
selectObject: sound
To Ltas: 1
slope = Get slope: 0, 1000, 1000, 8000, "energy"
Compute trend line: 1, 8000
tilt = Get slope: 0, 1000, 1000, 8000, "energy"

writeInfoLine: 100 * jitter, ",", 100 * shimmer, ",", shimmerDb, ",", hnr, ",", cpps, ",", slope, ",", tilt
