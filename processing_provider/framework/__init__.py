"""What the algorithms share. To write an algorithm, read these four modules:

base.py         `Algorithm`, the class to derive from
parameters.py   short forms for declaring parameters and outputs; shared.py has ready-made ones
run.py          `Run`, from which `execute` reads its parameters
outputs.py      `Outputs`, or `run.out`, which gives the paths to write to
"""
