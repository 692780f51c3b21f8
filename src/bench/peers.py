"""Scikit-learn's and LightGBM's learners as peers, for NumbersBench and ScaleBench, which run this.

peers.py TABLE FOLDS RUNS LEARNER...

TABLE is a CSV file without quotes. Its last column is the level of the label, 0 for the best, and a heading that starts
with "n" marks a number. Fold k holds out the rows whose number leaves k when divided by 4. For each learner and fold this
prints one line: the least seconds of learning and of scoring in RUNS runs, the bytes of the model, and the scores of the
held-out rows. Reading the file and making the matrix are not timed.
"""
import os
import sys
import time

import lightgbm
import numpy
import pandas
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

CORES = len(os.sched_getaffinity(0))


def lightgbm_with(rounds, **more):
    settings = {"objective": "regression", "verbose": -1, "num_threads": CORES, **more}
    return lambda x, y: lightgbm.train(settings, lightgbm.Dataset(x, y), rounds)


LEARNERS = {
    "ridge": lambda x, y: make_pipeline(StandardScaler(), RidgeCV(numpy.logspace(-2, 3, 12))).fit(x, y),
    "forest": lambda x, y: RandomForestRegressor(200, random_state=1, n_jobs=CORES).fit(x, y),
    "lightgbm": lightgbm_with(100),
    "slow": lightgbm_with(400, max_depth=4, learning_rate=0.03, bagging_fraction=0.7, bagging_freq=1,
                          feature_fraction_bynode=0.3, min_data_in_leaf=1, lambda_l2=1, num_threads=1),
}


def quickest(runs, work):
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return min(seconds), result


table = pandas.read_csv(sys.argv[1])
levels = table.pop(table.columns[-1])
named = [name for name in table if not name.startswith("n")]
many = [name for name in named if table[name].nunique() > 100]
table = pandas.get_dummies(table, columns=[name for name in named if name not in many], dtype=float)
for learner in sys.argv[4:]:
    for fold in range(int(sys.argv[2])):
        held = numpy.arange(len(table)) % 4 == fold
        rows = table.fillna(table[~held].median())
        # With hundreds of values LightGBM is quicker and far more accurate on its own categories than on a column for each.
        rows = rows.astype({name: "category" for name in many}) if many else rows.to_numpy(float)
        train, test, ranks = rows[~held], rows[held], -levels[~held].rank().to_numpy()
        learning, model = quickest(int(sys.argv[3]), lambda: LEARNERS[learner](train, ranks))
        scoring, scores = quickest(int(sys.argv[3]), lambda: model.predict(test))
        size = len(model.model_to_string()) if isinstance(model, lightgbm.Booster) else 0
        print(learning, scoring, size, *scores)
