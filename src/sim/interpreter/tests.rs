//! File tests of the interpreter.
