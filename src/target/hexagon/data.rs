//! Writes the module's variables, and the names of its symbols.

use crate::error::{Error, Result};
use crate::ir::{Global, Linkage, Module, Symbol};
use crate::target::image::Image;

/// The most bytes of one variable, and its greatest alignment.
const LARGEST_VARIABLE: u64 = 1 << 30;
const BYTES_PER_LINE: usize = 32;

/// The name as it is, in quotes if the assembler would not read it as one word.
pub fn symbol_name(module: &Module, symbol: Symbol) -> String {
    // A leading \01 asks that the name be left alone, as every name is here.
    let name = module.name_of(symbol).trim_start_matches('\u{1}');
    let is_plain = |character: char| character.is_ascii_alphanumeric() || character == '_';
    if name.starts_with(|first: char| !first.is_ascii_digit()) && name.chars().all(is_plain) {
        return name.into();
    }
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Refuses the names that the assembler has no spelling for, or that could be taken for the compiler's own labels.
pub fn check_names(module: &Module) -> Result<()> {
    let globals = module.globals.values().map(|global| (&global.name, global.location));
    for (name, location) in globals.chain(module.functions.values().map(|it| (&it.name, it.location))) {
        let bare = name.trim_start_matches('\u{1}');
        if bare.is_empty() || bare.contains(char::is_control) || bare.starts_with(".LBB") || bare.starts_with(".LJTI") {
            return Err(Error::unsupported(format!("the name {name:?} in Hexagon's assembly")).at(location));
        }
    }
    Ok(())
}

pub fn linkage_directive(linkage: Linkage, name: &str) -> String {
    match linkage {
        Linkage::External => format!("\t.globl {name}\n"),
        Linkage::Weak | Linkage::Shared => format!("\t.weak {name}\n"),
        Linkage::Internal => String::new(),
    }
}

pub fn variables(module: &Module, is_position_independent: bool) -> Result<String> {
    let mut text = String::new();
    for (id, function) in module.functions.iter().filter(|(_, it)| it.is_declaration() && it.linkage == Linkage::Weak) {
        text += &linkage_directive(function.linkage, &symbol_name(module, Symbol::Function(id)));
    }
    for (id, global) in module.globals.iter() {
        let name = symbol_name(module, Symbol::Global(id));
        match &global.initialiser {
            Some(_) => {
                text +=
                    &variable(module, global, &name, is_position_independent).map_err(|it| it.at(global.location))?
            }
            None if global.linkage == Linkage::Weak => text += &linkage_directive(global.linkage, &name),
            None => {}
        }
    }
    Ok(text)
}

fn variable(module: &Module, global: &Global, name: &str, is_position_independent: bool) -> Result<String> {
    let size = module.layout.size(&global.ty);
    let alignment = global.alignment.unwrap_or_else(|| module.layout.alignment(&global.ty));
    if size.max(alignment) > LARGEST_VARIABLE {
        return Err(Error::limit(format!("a variable's size or alignment is above {LARGEST_VARIABLE} bytes")));
    }
    let image = Image::of(global, &module.layout)?;
    let section = match (global.is_constant, image.addresses.is_empty()) {
        (true, false) if is_position_independent => ".data.rel.ro,\"aw\",@progbits",
        (true, _) => ".rodata",
        (false, true) if image.bytes.is_empty() => ".bss,\"aw\",@nobits",
        (false, _) => ".data",
    };
    let (linkage, power) = (linkage_directive(global.linkage, name), alignment.ilog2());
    let content = directives(module, &image, size.max(1) as usize)?;
    Ok(format!(
        "\t.section {section}\n{linkage}\t.p2align {power}\n\t.type {name},@object\n\
         {name}:\n{content}\t.size {name}, {size}\n"
    ))
}

fn directives(module: &Module, image: &Image, size: usize) -> Result<String> {
    let (mut text, mut at) = (String::new(), 0);
    let addresses = image.addresses.iter().map(|(&start, address)| (start, Some(address)));
    for (end, address) in addresses.chain([(image.bytes.len(), None)]) {
        for line in image.bytes[at..end].chunks(BYTES_PER_LINE) {
            text += &match line.iter().all(|&byte| byte == 0) {
                true => format!("\t.space {}\n", line.len()),
                false => format!("\t.byte {}\n", line.iter().map(u8::to_string).collect::<Vec<_>>().join(",")),
            };
        }
        at = end + address.map_or(0, |address| address.size);
        match address {
            Some(address) if address.size < 4 => {
                return Err(Error::unsupported("part of an address in an initialiser"));
            }
            Some(address) => {
                text += &format!("\t.word {}{:+}\n", symbol_name(module, address.symbol), address.offset as i32)
            }
            None if at < size => text += &format!("\t.space {}\n", size - at),
            None => {}
        }
    }
    Ok(text)
}
