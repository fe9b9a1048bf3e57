//! Bitcode, which LLVM's own `llvm-dis` turns into text.

use std::io::{self, Seek, Write};
use std::process::Command;

use crate::error::{Error, Result};

/// How bare and wrapped bitcode start.
const MAGIC_NUMBERS: [&[u8]; 2] = [b"BC\xc0\xde", b"\xde\xc0\x17\x0b"];

/// The text of bitcode; anything else as it is.
pub fn disassemble(name: &str, bytes: Vec<u8>) -> Result<Vec<u8>> {
    if !MAGIC_NUMBERS.iter().any(|magic| bytes.starts_with(magic)) {
        return Ok(bytes);
    }
    let copy =
        tempfile::tempfile().and_then(|mut file| file.write_all(&bytes).and_then(|()| file.rewind()).map(|()| file));
    let copy = copy.map_err(|error| Error::invalid(format!("cannot copy {name} for `llvm-dis`: {error}")))?;
    match Command::new("llvm-dis").args(["-", "-o", "-"]).stdin(copy).output() {
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(output) => Err(Error::invalid(format!("{name}: {}", String::from_utf8_lossy(&output.stderr).trim()))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(Error::unsupported(format!("{name} is LLVM bitcode, and `llvm-dis`, which reads it, is not on PATH")))
        }
        Err(error) => Err(Error::invalid(format!("cannot run `llvm-dis` on {name}: {error}"))),
    }
}
