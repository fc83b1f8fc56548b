"""Run a command, and print its seconds, its processor seconds and the peak megabytes of its largest process.

A process inherits its parent's peak of memory. This program is small, so it hides nothing of the command's.
"""

import resource
import subprocess
import sys
import time

start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
seconds = time.perf_counter() - start
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
print(seconds, usage.ru_utime + usage.ru_stime, kilobytes / 1024)
