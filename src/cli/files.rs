//! Reading inputs, and writing outputs whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::error::{Error, Result, Source};

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn read(path: &Path) -> Result<Source> {
    let (name, bytes) = match is_standard(path) {
        true => ("<stdin>".into(), read_standard_input()?),
        false => (path.display().to_string(), read_bytes(path)?),
    };
    let text = String::from_utf8(super::bitcode::disassemble(&name, bytes)?);
    text.map(|text| Source::new(&name, &text)).map_err(|_| Error::invalid(format!("{name} is not UTF-8 text")))
}

fn read_standard_input() -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| Error::invalid(format!("cannot read <stdin>: {error}")))?;
    Ok(bytes)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| Error::invalid(format!("cannot read {}: {error}", path.display())))
}

pub fn refuse_overwriting(input: &Path, output: &Path) -> Result<()> {
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(one), Ok(other)) if one == other && one.is_file() => {
            Err(Error::invalid(format!("the output would replace the input, {}", input.display())))
        }
        _ => Ok(()),
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let bytes = content.as_ref();
    let written = if is_standard(path) { print(bytes) } else { replace(path, bytes) };
    let name = if is_standard(path) { "standard output".into() } else { path.display().to_string() };
    written.map_err(|error| Error::invalid(format!("cannot write {name}: {error}")))
}

/// Writes to standard error.
pub fn report(text: &str) -> Result<()> {
    let written = io::stderr().write_all(text.as_bytes());
    written.map_err(|error| Error::invalid(format!("cannot write standard error: {error}")))
}

fn print(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes).and_then(|()| output.flush())
}

/// Writes beside the file and renames, through any link. What is no plain file, such as a pipe, is written in place.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // Opened as any new file is, since a temporary file's own permissions are private.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    draft.write_all(bytes)?;
    existing.map_or(Ok(()), |metadata| draft.as_file().set_permissions(metadata.permissions()))?;
    draft.persist(&path).map(drop).map_err(|error| error.error)
}
