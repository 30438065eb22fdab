"""What the algorithms share: the base class, parameters, reading inputs and writing outputs."""
