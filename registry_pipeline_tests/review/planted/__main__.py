import sys
from collections import Counter

from registry_pipeline_tests.review.planted.trials import BATCHES, changed, load, unchanged

for path in sys.argv[1:] or BATCHES:
    right, total = Counter(), Counter()
    for plan in load(path):
        for trial in (*unchanged(plan), *changed(plan)):
            right[trial.kind] += trial.right
            total[trial.kind] += 1
            if not trial.right:
                print(f"  {trial.name} ({trial.what}): {trial.finding.reason}")
    figures = ", ".join(f"{kind} {right[kind]}/{total[kind]}" for kind in total)
    print(f"{path}: {figures}; in all {right.total() / total.total():.1%}")
