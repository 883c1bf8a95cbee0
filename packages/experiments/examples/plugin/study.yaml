plugins: [./my-stages.js]
synthetic: scherer2013 # delete this line to use a manifest.csv beside this file
corpus:
  manifest: manifest.csv
target:
  label: quality
features: [brightness, naq, h1h2]
models:
  mine:
    - zscore
    - use: nearest-mean
      search: { sharpness: [0.5, 1, 2] }
  svm: [zscore, svm]
tuning:
  metric: d1
validation:
  folds: 5
