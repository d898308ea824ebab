lifebreak_module(audio USES game shared)
