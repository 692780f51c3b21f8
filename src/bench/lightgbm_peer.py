"""LightGBM with its defaults, regressing the rank of the label. ScaleBench runs this as: lightgbm_peer.py TABLE RUNS

TABLE is a CSV file of numbers. Its last column is the level of the label, 0 for the best, and a heading that starts with
"v" marks the codes of named values. Every fourth row is held out, from the first. This prints, one a line, the least
seconds in RUNS runs of learning, of its processor time and of scoring, the bytes of the model, and the scores of the
held-out rows. Reading the file and making the matrix are not timed.
"""
import os
import sys
import time

import lightgbm
import numpy
import pandas


def quickest(work):
    seconds, cpu = [], []
    for _ in range(int(sys.argv[2])):
        start, used = time.perf_counter(), time.process_time()
        result = work()
        seconds.append(time.perf_counter() - start)
        cpu.append(time.process_time() - used)
    return min(seconds), min(cpu), result


table = pandas.read_csv(sys.argv[1])
levels = table.pop(table.columns[-1])
# Its own categories are quicker than a column for each value, and with many values far more accurate.
named = [place for place, name in enumerate(table) if name.startswith("v")]
held = numpy.arange(len(table)) % 4 == 0
rows = table.to_numpy(float)
train, test, ranks = rows[~held], rows[held], -levels[~held].rank().to_numpy()
settings = {"objective": "regression", "verbose": -1, "num_threads": len(os.sched_getaffinity(0))}
learning, cpu, model = quickest(lambda: lightgbm.train(settings, lightgbm.Dataset(train, ranks, categorical_feature=named)))
scoring, _, scores = quickest(lambda: model.predict(test))
print(learning, cpu, scoring, len(model.model_to_string()), *scores, sep="\n")
