//! Compresses streams.

use std::cell::RefCell;

use flate2::{Compress, Compression, FlushCompress, Status};

/// Setting up a compressor costs more than a page does, so each thread keeps one. Levels above 2
/// gain little on these streams for the time that they take.
pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    thread_local! {
        static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(Compression::new(2), true));
    }
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        let mut deflated = Vec::new();
        loop {
            deflated.reserve(bytes.len() / 2 + 64);
            let rest = &bytes[compressor.total_in() as usize..];
            let status = compressor.compress_vec(rest, &mut deflated, FlushCompress::Finish);
            if status.expect("a compressor that is reset and has room does not fail")
                == Status::StreamEnd
            {
                deflated.shrink_to_fit();
                return deflated;
            }
        }
    })
}
