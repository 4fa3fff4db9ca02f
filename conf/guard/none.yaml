# @package _global_
guard: null
