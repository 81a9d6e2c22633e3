"""Tunes the embedding model, so that a request lies near a tool's outline only if that tool serves it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from peft import LoraConfig, get_peft_model
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from bench.remarks.sets import Remark
from sayso.apps.planning.catalog import profile_of
from sayso.apps.planning.classifier import spoken
from sayso.apps.planning.embedding import Adapter

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
"""The weights of the model that the planner runs, in the form that PyTorch reads."""
_RANK, _EPOCHS, _BATCH, _WARM_UP = 16, 2, 24, 20


def tuned(requests: Sequence[Remark]) -> Adapter:
    torch.manual_seed(0)
    chance, tokenizer = random.Random(0), AutoTokenizer.from_pretrained(_MODEL)
    config = LoraConfig(r=_RANK, lora_alpha=_RANK, target_modules=r"encoder.*(query|value|dense)")
    model = get_peft_model(AutoModel.from_pretrained(_MODEL), config).eval()

    def embed(texts: list[str]) -> torch.Tensor:
        tokens = tokenizer(texts, padding=True, return_tensors="pt")
        states = model(**tokens).last_hidden_state * tokens["attention_mask"][..., None]
        return functional.normalize(states.sum(dim=1))

    batches = [batch for _ in range(_EPOCHS) for batch in _batches(requests, chance)]
    optimizer = torch.optim.AdamW([one for one in model.parameters() if one.requires_grad], lr=1e-3, fused=True)
    rate = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda at: min((at + 1) / _WARM_UP, 1 - at / len(batches)))
    for batch in batches:
        tools, said = batch[0].tools, [" ".join(spoken(one.text)) for one in batch]
        cosines = embed(said) @ embed([profile_of(tool).outline for tool in tools]).T
        optimizer.zero_grad()
        _loss(cosines, torch.tensor([[float(tool == one.tool) for tool in tools] for one in batch])).backward()
        optimizer.step()
        rate.step()
    return {
        _node(name): torch.cat([layer.lora_A.default.weight.T, layer.lora_B.default.weight]).detach().numpy()
        for name, layer in model.base_model.model.named_modules()
        if hasattr(layer, "lora_A")
    }


def _batches(requests: Sequence[Remark], chance: random.Random) -> Iterator[list[Remark]]:
    """A batch has one set of tools, and remarks of about one length, since all are padded to the longest."""
    by_tools = defaultdict(list)
    for one in sorted(requests, key=lambda one: len(one.text) + 40 * chance.random()):
        by_tools[tuple(tool.description for tool in one.tools)].append(one)
    batches = []
    for some in by_tools.values():
        count = -(-len(some) // _BATCH)
        batches += [some[at * len(some) // count : (at + 1) * len(some) // count] for at in range(count)]
    yield from chance.sample(batches, len(batches))


def _loss(cosines: torch.Tensor, serves: torch.Tensor) -> torch.Tensor:
    """The right tool must beat the others and "none", which scores 0. Each wrong tool must also lose to "none"."""
    scores, unserved = 15 * (cosines - 0.45), 1 - serves.sum(dim=1, keepdim=True)
    choice = functional.cross_entropy(functional.pad(scores, (0, 1)), torch.cat([serves, unserved], 1), reduction="sum")
    return (choice + 0.5 * functional.binary_cross_entropy_with_logits(scores, serves, reduction="sum")) / _BATCH


def _node(module: str) -> str:
    """The ONNX graph's name for a layer's multiplication."""
    return f"/{module.replace('.', '/').replace('layer/', 'layer.')}/MatMul"
