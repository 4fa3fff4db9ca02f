"""Language models behind one small interface: sample replies, read label probabilities.

A stage asks `engine.Engines` for the engine of some `settings`, and speaks to it in the terms of
`interface`. `formats` knows how models write, `local` runs one in this process, and `servers`
reaches one over HTTP. `adapter` loads a saved PEFT adapter, and `lora` adds and saves a new one.
"""
