//! An allocator that measures and caps the heap during a call.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::channel;
use super::wire::{Reply, Signal};

const UNMETERED: isize = -1;

static LIMIT: AtomicIsize = AtomicIsize::new(UNMETERED);
/// Counted from the start of the call, so it falls below zero as the input is freed.
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// Counts while it lives, and then leaves the peak behind, even after a panic.
pub struct Meter<'a> {
    peak: &'a mut usize,
}

impl<'a> Meter<'a> {
    pub fn start(limit: Option<usize>, peak: &'a mut usize) -> Self {
        LIVE.store(0, Relaxed);
        PEAK.store(0, Relaxed);
        LIMIT.store(
            limit.map_or(UNMETERED, |bytes| bytes.try_into().unwrap_or(isize::MAX)),
            Relaxed,
        );
        Meter { peak }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        LIMIT.store(UNMETERED, Relaxed);
        *self.peak = PEAK.load(Relaxed).unsigned_abs();
    }
}

#[inline]
fn count(bytes: isize) {
    let limit = LIMIT.load(Relaxed);
    if limit == UNMETERED {
        return;
    }
    let live = LIVE.fetch_add(bytes, Relaxed).saturating_add(bytes);
    if live > PEAK.load(Relaxed) {
        PEAK.fetch_max(live, Relaxed);
    }
    if live > limit {
        give_up(live.unsigned_abs());
    }
}

/// An allocator may not unwind, and exiting allocates. So it reports, and waits to be killed.
#[cold]
fn give_up(heap: usize) -> ! {
    channel::send(&Reply { heap, ..Reply::bare(Signal::OutOfMemory) });
    loop {
        std::thread::sleep(std::time::Duration::MAX);
    }
}

struct Counting;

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
