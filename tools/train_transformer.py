"""Train the network that ``load_austen_transformer`` returns: about four minutes on one core.

Another seed, saved to another file, shows how much of a result is luck.
"""

import argparse
from pathlib import Path

import numpy as np

from lecture_ml import neural
from lecture_ml.neural.austen import WEIGHTS, small_transformer, split_novel
from lecture_ml.neural.characters import character_losses, passages

STEPS, BATCH_SIZE, TOP_RATE, WEIGHT_DECAY = 12_000, 16, 0.005, 0.1
WARM_UP = 100  # steps in which the learning rate rises, while Adam's averages are still rough


def main() -> None:
    """Train the transformer and save it, printing its loss on the validation text on the way."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--file", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    args.file.parent.mkdir(parents=True, exist_ok=True)
    training, validation, _ = split_novel()
    rng = np.random.default_rng(args.seed)
    model = small_transformer(rng)
    batches = passages(training, model.context, BATCH_SIZE, rng)
    rates = np.interp(np.arange(STEPS), [-1, WARM_UP, STEPS], [0, TOP_RATE, 0])
    for step, _loss in enumerate(neural.training_steps(model, batches, rates, WEIGHT_DECAY), 1):
        if step % 2000 == 0:
            loss = character_losses(model, validation).mean()
            print(f"step {step:6,}: {loss:.3f} nats for each validation character", flush=True)
    neural.save_weights(model, args.file)


if __name__ == "__main__":
    main()
