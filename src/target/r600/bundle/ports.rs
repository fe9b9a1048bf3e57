//! Finds bank swizzles. A group reads its registers in three cycles, and in each cycle each channel can be read from
//! one register; an instruction's swizzle says in which cycle it reads each source.

/// The cycle of each source, by swizzle.
const VECTOR_CYCLES: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
const T_CYCLES: [[u8; 3]; 4] = [[2, 1, 0], [1, 2, 2], [2, 1, 2], [2, 2, 1]];

#[derive(Clone, Copy, PartialEq)]
pub enum Read {
    Nothing,
    Constant,
    /// PV or PS.
    Forwarded,
    Queue,
    /// Two registers that are live at once have different numbers, so any distinct names will do.
    Register {
        channel: u8,
        name: u32,
    },
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub reads: [Read; 3],
    pub is_in_t: bool,
}

type Ports = [[Option<u32>; 4]; 3];

/// Sets a swizzle for each reader; false if there is no way to read them all.
pub fn solve(readers: &[Reader], swizzles: &mut [u8]) -> bool {
    search(readers, swizzles, Ports::default())
}

fn search(readers: &[Reader], swizzles: &mut [u8], ports: Ports) -> bool {
    let Some((reader, rest)) = readers.split_first() else { return true };
    let (choices, mut last) = (if reader.is_in_t { &T_CYCLES[..] } else { &VECTOR_CYCLES }, None);
    for (swizzle, cycles) in (0..).zip(choices) {
        // Swizzles that differ only in sources that need no port fail alike.
        let Some(taken) = reader.take(cycles, ports).filter(|&taken| last.replace(taken) != Some(taken)) else {
            continue;
        };
        swizzles[0] = swizzle;
        if search(rest, &mut swizzles[1..], taken) {
            return true;
        }
    }
    false
}

impl Reader {
    fn take(&self, cycles: &[u8; 3], mut ports: Ports) -> Option<Ports> {
        // The t slot reads its constants in the first cycles.
        let first_free =
            if self.is_in_t { self.reads.iter().filter(|&&read| read == Read::Constant).count() as u8 } else { 0 };
        for (position, (&read, &cycle)) in self.reads.iter().zip(cycles).enumerate() {
            let fits = match read {
                Read::Nothing => true,
                Read::Constant => first_free <= 2,
                Read::Forwarded => cycle >= first_free,
                Read::Queue => cycle == 0,
                Read::Register { .. } if position == 1 && read == self.reads[0] && !self.is_in_t => true,
                Read::Register { channel, name } => {
                    cycle >= first_free && *ports[usize::from(cycle)][usize::from(channel)].get_or_insert(name) == name
                }
            };
            if !fits {
                return None;
            }
        }
        Some(ports)
    }
}
