//! An allocator that measures and caps the heap during a call.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::channel;
use super::wire::{Reply, Signal};

const NOT_COUNTING: isize = -1;

static LIMIT: AtomicIsize = AtomicIsize::new(NOT_COUNTING);
/// Counted from the start of the call, so it falls below zero as the input is freed.
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

pub struct Meter;

impl Meter {
    pub fn start(limit: Option<usize>) -> Meter {
        LIVE.store(0, Relaxed);
        PEAK.store(0, Relaxed);
        LIMIT.store(
            limit.map_or(NOT_COUNTING, |bytes| bytes.try_into().unwrap_or(isize::MAX)),
            Relaxed,
        );
        Meter
    }

    /// Gives the peak.
    pub fn stop(self) -> usize {
        LIMIT.store(NOT_COUNTING, Relaxed);
        PEAK.load(Relaxed).unsigned_abs()
    }
}

#[inline]
fn count(bytes: isize) {
    let limit = LIMIT.load(Relaxed);
    if limit == NOT_COUNTING {
        return;
    }
    let live = LIVE.fetch_add(bytes, Relaxed).saturating_add(bytes);
    if live > PEAK.load(Relaxed) {
        PEAK.fetch_max(live, Relaxed);
    }
    if live > limit {
        report_out_of_memory(live.unsigned_abs());
    }
}

/// An allocator may not unwind, and exiting allocates. So this reports to the judge, and waits to
/// be killed.
#[cold]
fn report_out_of_memory(heap: usize) -> ! {
    channel::send(&Reply { heap, ..Reply::bare(Signal::OutOfMemory) });
    loop {
        std::thread::sleep(std::time::Duration::MAX);
    }
}

struct Counting;

#[cfg(not(own_allocator))]
#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: each method passes its arguments to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
