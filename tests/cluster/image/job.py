"""As Job.java, with the cues finish and throw."""

import operator
import time
from pathlib import Path

from pyspark import SparkContext


def await_cue() -> str:
    file = Path("/tmp/cue")
    while not file.exists() or not file.stat().st_size:
        time.sleep(0.2)
    return file.read_text().strip()


def main() -> None:
    spark = SparkContext()
    numbers = spark.parallelize(range(1, 101), 2)
    sums = numbers.keyBy(lambda number: number % 2).reduceByKey(operator.add)
    print("READY", sums.count(), flush=True)

    cue = await_cue()
    print("CUE", cue, flush=True)
    if cue != "finish":
        raise FileNotFoundError("the input is missing")
    print("RESULT", sums.values().sum(), flush=True)
    spark.stop()


main()
