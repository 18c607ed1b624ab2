"""Layers and small networks, built on ``lecture_ml.autodiff`` and named as in PyTorch.

>>> X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
>>> model = Sequential(Linear(2, 16, random_state=0), ReLU(), Linear(16, 2, random_state=1))
>>> losses = train(model, batches(X, y, size=4, epochs=100, random_state=0), learning_rate=0.05)
>>> predict(model, X).tolist()
[0, 1, 1, 0]
"""

from lecture_ml.classification.network.adam import Adam
from lecture_ml.neural.attention import SelfAttention, TransformerBlock, attention_weights
from lecture_ml.neural.convolution import Conv2d, Flatten, MaxPool2d
from lecture_ml.neural.language import Transformer, WindowNetwork
from lecture_ml.neural.layers import Embedding, LayerNorm, Linear, ReLU
from lecture_ml.neural.module import Module, Sequential
from lecture_ml.neural.saving import load_weights, save_weights
from lecture_ml.neural.training import batches, predict, predict_proba, train, training_steps

__all__ = [
    "Adam",
    "Conv2d",
    "Embedding",
    "Flatten",
    "LayerNorm",
    "Linear",
    "MaxPool2d",
    "Module",
    "ReLU",
    "SelfAttention",
    "Sequential",
    "Transformer",
    "TransformerBlock",
    "WindowNetwork",
    "attention_weights",
    "batches",
    "load_weights",
    "predict",
    "predict_proba",
    "save_weights",
    "train",
    "training_steps",
]
