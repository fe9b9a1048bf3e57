//! Encodes the programs of the test tables, legal or not, without the help of the crate.
//!
//! Control-flow instructions are separated by `;`, a clause's groups by `|`, and a group's instructions by `,`.
//!
//! | Text | Meaning |
//! |---|---|
//! | `alu`, `alu_push`, `alu_pop`, `alu_pop2` | an ALU clause that sees the first 16 constants |
//! | `ADD_INT:34 T2.x a b` | an instruction with its opcode in hex; `_.x` masks the write, and three sources mean OP3 |
//! | `T1.y`, `R1.y`, `K2.y`, `PV.y`, `PS`, `OQAP`, `#ff`, `1.5` | a register, one relative to AR, a constant, and so on |
//! | `-a`, `+a` | negated; absolute |
//! | `bs=1`, `sel=3`, `omod=1`, `clamp=1`, `pred=1`, `mask=1` | an instruction's other fields |
//! | `offset0=1` | the lowest bit of a local-memory operation's offset |
//! | `fetch w0 w1 w2, ...`, `words w0 w1` | a fetch clause, or any control-flow instruction, in hex |
//! | `jump 5 1` and the like | the target, and the number of pops |

const CONTROL: [(&str, u64); 10] = [
    ("end_loop", 0x05),
    ("loop", 0x06),
    ("continue", 0x08),
    ("break", 0x09),
    ("jump", 0x0a),
    ("push", 0x0b),
    ("else", 0x0d),
    ("pop", 0x0e),
    ("call_fs", 0x13),
    ("wait", 0x1a),
];
const CLAUSES: [(&str, u64); 4] = [("alu", 8), ("alu_push", 9), ("alu_pop", 10), ("alu_pop2", 11)];
/// Each field's lowest bit.
const FIELDS: [(&str, u64); 7] =
    [("offset0", 59), ("sel", 29), ("mask", 34), ("pred", 35), ("omod", 37), ("bs", 50), ("clamp", 63)];

fn look_up(table: &[(&str, u64)], name: &str) -> Option<u64> {
    table.iter().find(|(key, _)| *key == name).map(|&(_, value)| value)
}

fn hex(text: &str) -> u64 {
    u64::from_str_radix(text, 16).unwrap()
}

fn units(words: &str) -> Vec<u64> {
    let words: Vec<u64> = words.split_whitespace().map(hex).collect();
    pack(&words)
}

fn pack(words: &[u64]) -> Vec<u64> {
    words.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 32).collect()
}

/// Whether the chip is from before Evergreen.
pub fn is_early(chip: &str) -> bool {
    ["r600", "rv670", "rv770"].contains(&chip)
}

pub fn assemble(program: &str, chip: &str) -> Vec<u8> {
    let (opcode_shift, is_r600) = (54 + u64::from(is_early(chip)), is_early(chip) && chip != "rv770");
    let statements: Vec<&str> = program.split(';').map(str::trim).collect();
    let mut code = vec![0; statements.len()];
    for (address, statement) in statements.into_iter().enumerate() {
        let (kind, rest) = statement.split_once(' ').unwrap_or((statement, ""));
        code.resize(code.len().next_multiple_of(2), 0);
        let start = code.len() as u64;
        code[address] = if let Some(opcode) = look_up(&CLAUSES, kind) {
            code.extend(rest.split('|').flat_map(|text| group(text, is_r600)));
            start | 1 << 30 | (code.len() as u64 - start - 1) << 50 | opcode << 58
        } else if kind == "fetch" {
            code.extend(rest.split(',').flat_map(units));
            let last = (code.len() as u64 - start) / 2 - 1;
            start | if is_early(chip) { (last & 7) << 42 | last >> 3 << 51 } else { last << 42 } | 1 << opcode_shift
        } else if kind == "words" {
            units(rest)[0]
        } else {
            let numbers: Vec<u64> = rest.split_whitespace().map(|number| number.parse().unwrap()).collect();
            pack(&numbers).first().unwrap_or(&0) | look_up(&CONTROL, kind).unwrap() << opcode_shift
        } | 1 << 63;
    }
    code.into_iter().flat_map(u64::to_le_bytes).collect()
}

fn group(text: &str, is_r600: bool) -> Vec<u64> {
    let mut literals = Vec::new();
    let mut code: Vec<u64> = text.split(',').map(|text| instruction(text, is_r600, &mut literals)).collect();
    *code.last_mut().unwrap() |= 1 << 31;
    [code, pack(&literals)].concat()
}

fn instruction(text: &str, is_r600: bool, literals: &mut Vec<u64>) -> u64 {
    let (fields, words): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|word| word.contains('='));
    let ((name, opcode), destination, sources) = (words[0].split_once(':').unwrap(), words[1], &words[2..]);
    let (number, channel) = place(destination);
    let mut bits = channel << 61 | u64::from(destination.starts_with('R')) << 60 | number << 53;
    bits |= match sources.len() {
        _ if name.starts_with("LDS") => 0x11 << 45 | hex(opcode) << 53,
        3 => hex(opcode) << 45,
        _ => hex(opcode) << (39 + u64::from(is_r600)) | u64::from(!destination.starts_with('_')) << 36,
    };
    for (index, text) in sources.iter().enumerate() {
        let modified = source(text.trim_start_matches(['-', '+']), literals) | u64::from(text.contains('-')) << 12;
        bits |= modified << [0, 13, 32][index] | u64::from(text.contains('+')) << (32 + index);
    }
    for (name, value) in fields.iter().map(|field| field.split_once('=').unwrap()) {
        bits |= hex(value) << (look_up(&FIELDS, name).unwrap() + u64::from(is_r600 && name == "omod"));
    }
    bits
}

/// The number and the channel in a name such as `T2.x`.
fn place(text: &str) -> (u64, u64) {
    let (name, channel) = text.split_once('.').unwrap();
    (name[1..].parse().unwrap_or(0), "xyzw".find(channel).unwrap() as u64)
}

fn source(text: &str, literals: &mut Vec<u64>) -> u64 {
    let named = |first: u64| (first + place(text).0) | place(text).1 << 10;
    let literal = match &text[..1] {
        _ if text == "PS" => return 255,
        "O" => return 221,
        "T" => return named(0),
        "R" => return named(0) | 1 << 9,
        "K" => return named(128),
        "P" => return named(254),
        "#" => hex(&text[1..]),
        _ => text.parse::<f32>().unwrap().to_bits().into(),
    };
    if !literals.contains(&literal) {
        literals.push(literal);
    }
    253 | (literals.iter().position(|&each| each == literal).unwrap() as u64) << 10
}
