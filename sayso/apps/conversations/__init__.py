"""From live talk to proposals, which go through the same gate and inbox as any other."""
