"""Our networks, computed by PyTorch's own fused operations. The package never imports this."""

from typing import Any

import torch
from torch.nn import functional as F

from lecture_ml import neural
from lecture_ml.neural.training import Batch


def train_twin(model: neural.Module, batches: list[Batch]) -> list[float]:
    """Train a PyTorch copy of the model on one thread, and return each step's loss."""
    torch.set_num_threads(1)
    twins = {w: torch.tensor(w.data, requires_grad=True) for w in model.parameters()}
    adam, losses = torch.optim.Adam(twins.values(), lr=0.001), []
    for X, y in batches:
        adam.zero_grad()
        scores = forward(model, torch.tensor(X), twins)
        loss = F.cross_entropy(scores.flatten(0, -2), torch.tensor(y).flatten())
        loss.backward()
        adam.step()
        losses.append(loss.item())
    return losses


def forward(layer: Any, x: Any, twins: dict[Any, Any]) -> Any:
    """Compute what the layer computes. ``twins`` has PyTorch's copy of each of our tensors."""

    def run(part: neural.Module, x: Any) -> Any:
        return forward(part, x, twins)

    match layer:
        case neural.Sequential():
            for part in layer.layers:
                x = run(part, x)
            return x
        case neural.Linear():
            return F.linear(x, twins[layer.weight].T, twins[layer.bias])
        case neural.Conv2d():
            return F.conv2d(x, twins[layer.weight], twins[layer.bias])
        case neural.MaxPool2d():
            return F.max_pool2d(x, layer.kernel_size)
        case neural.ReLU():
            return x.relu()
        case neural.Flatten():
            return x.flatten(1)
        case neural.Embedding():
            return F.embedding(x, twins[layer.weight])
        case neural.LayerNorm():
            return F.layer_norm(x, x.shape[-1:], twins[layer.weight], twins[layer.bias])
        case neural.SelfAttention():
            q, k, v = (
                run(part, x).unflatten(-1, (layer.heads, -1)).transpose(1, 2)
                for part in (layer.query, layer.key, layer.value)
            )
            averages = F.scaled_dot_product_attention(q, k, v, is_causal=layer.causal)
            return run(layer.output, averages.transpose(1, 2).flatten(2))
        case neural.TransformerBlock():
            x = x + run(layer.attention, run(layer.attention_norm, x))
            return x + run(layer.network, run(layer.network_norm, x))
        case neural.Transformer():
            x = run(layer.embedding, x) + run(layer.position, torch.arange(x.shape[1]))
            return run(layer.output, run(layer.norm, run(layer.blocks, x)))
    raise TypeError(f"{type(layer).__name__} has no PyTorch twin.")
