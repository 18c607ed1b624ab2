"""Train the networks that ``load_digit_network`` returns. It takes about a minute on one core.

Another seed, saved to another folder, shows how much of a result is luck.
"""

import argparse
from pathlib import Path

import numpy as np

from lecture_ml import neural
from lecture_ml.neural.digits import TRAINED, WEIGHTS, shift, shift_at_random, split_digits

EPOCHS, BATCH_SIZE, FIRST_RATE = 12, 50, 0.01  # the same for every network


def main() -> None:
    """Train and save each network, and print its accuracy on the test images."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    X_train, X_test, y_train, y_test = split_digits()
    for name, make in TRAINED.items():
        rng = np.random.default_rng(args.seed)
        model, classes = make(rng), 5 if name.endswith("0_to_4") else 10
        X, y = X_train[y_train < classes], y_train[y_train < classes]
        batches = neural.batches(X, y, BATCH_SIZE, EPOCHS, rng)
        if name.endswith("augmented"):
            batches = ((shift_at_random(images, 3, rng), labels) for images, labels in batches)
        neural.train(model, batches, np.linspace(FIRST_RATE, 0, EPOCHS * len(X) // BATCH_SIZE))
        neural.save_weights(model, args.folder / f"digits_{name}.npz")

        X, y = X_test[y_test < classes], y_test[y_test < classes]
        centred, moved = (np.mean(neural.predict(model, shift(X, n)) == y) for n in (0, 3))
        print(f"{name:24} {centred:.3f}, and {moved:.3f} three pixels to the right", flush=True)


if __name__ == "__main__":
    main()
