"""The peers' side of the learners' rows: python learners.py WORK TABLE.csv SETTINGS_AS_JSON

Prints JSON: the answer, and the CPU seconds of the work alone, without Python's start, its imports or the reading.
"""
import json
import sys
import time
from itertools import combinations

import numpy as np

work, settings = sys.argv[1], json.loads(sys.argv[3])
table = np.loadtxt(sys.argv[2], delimiter=",", skiprows=1)
speakers, folds, spans = table[:, :3].astype(int).T
memberships, rows = table[:, 3:6], np.ascontiguousarray(table[:, 6:])
labels = memberships.argmax(1)

if work == "hmm":
    from hmmlearn.hmm import GaussianHMM
else:
    from sklearn.model_selection import GridSearchCV, GroupKFold
    from sklearn.svm import SVC


def couple(decisions):
    """Memberships from pairwise decision values, by the second method of Wu, Lin and Weng (2004)."""
    size = memberships.shape[1]
    system = np.zeros((len(decisions), size + 1, size + 1))
    system[:, size, :size] = system[:, :size, size] = 1
    for share, (i, j) in zip(1 / (1 + np.exp(-2 * decisions.T)), combinations(range(size), 2)):
        system[:, i, i] += (1 - share) ** 2
        system[:, j, j] += share**2
        system[:, i, j] = system[:, j, i] = -share * (1 - share)
    return np.linalg.inv(system)[:, :size, size]


def machine():
    return SVC(C=settings["c"], gamma=settings["gamma"], decision_function_shape="ovo")


def svm():
    return couple(machine().fit(rows, labels).decision_function(rows))


def f2svm():
    answer = np.zeros_like(memberships)
    for fold in set(folds):
        row, label = np.nonzero(memberships * (folds != fold)[:, None])
        fitted = machine().fit(rows[row], label, sample_weight=memberships[row, label])
        answer[folds == fold] = couple(fitted.decision_function(rows[folds == fold]))
    return answer


def search():
    answer = np.zeros_like(labels)
    for fold in set(folds):
        train = folds != fold
        grid = GridSearchCV(SVC(), {"C": settings["c"], "gamma": settings["gamma"]}, cv=GroupKFold(settings["folds"]))
        answer[~train] = grid.fit(rows[train], labels[train], groups=speakers[train]).predict(rows[~train])
    return answer


def hmm():
    """Each class's log likelihood, from the same uniform segmentation as vq starts with."""
    states, answer = settings["states"], []
    for label in sorted(set(labels)):
        frames, lengths = rows[labels == label], np.unique(spans[labels == label], return_counts=True)[1]
        state = np.concatenate([np.arange(length) * states // length for length in lengths])
        model = GaussianHMM(states, "diag", n_iter=settings["iterations"], tol=0, init_params="", params="tmc",
                            implementation=settings["implementation"])
        leaving = states / lengths.mean()
        model.startprob_ = np.eye(states)[0]
        model.transmat_ = (1 - leaving) * np.eye(states) + leaving * np.eye(states, k=1)
        model.transmat_[-1, -1] = 1
        model.means_ = np.array([frames[state == each].mean(0) for each in range(states)])
        model.covars_ = np.array([frames[state == each].var(0) for each in range(states)])
        answer.append(model.fit(frames, lengths).monitor_.history[-1])
    return answer


start = time.process_time()
answer = {"svm": svm, "f2svm": f2svm, "search": search, "hmm": hmm}[work]()
print(json.dumps({"workSeconds": time.process_time() - start, "answer": np.nan_to_num(np.ravel(answer)).tolist()}))
