# @package _global_
# Nothing watches validity during training.
guard: null
