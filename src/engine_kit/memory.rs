//! Memory for search tables, which are read at random and far larger than any cache.

use std::alloc::{self, Layout};
use std::ptr;
use std::sync::atomic::AtomicU64;

const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Words that start as zero, and take up no memory until they are touched.
pub struct LargeArray {
    /// The memory, with one huge page to spare so that the part in use can be aligned to one.
    allocation: Box<[AtomicU64]>,
    start: usize,
    length: usize,
}

impl LargeArray {
    pub fn zeroed(length: usize) -> Self {
        let padded = length + HUGE_PAGE_BYTES / size_of::<AtomicU64>();
        let layout = Layout::array::<AtomicU64>(padded).expect("a table fits the address space");
        // SAFETY: The layout is that of the slice and is not empty, and zero is a valid
        // `AtomicU64`.
        let allocation = unsafe {
            let memory = alloc::alloc_zeroed(layout).cast::<AtomicU64>();
            if memory.is_null() {
                alloc::handle_alloc_error(layout);
            }
            Box::from_raw(ptr::slice_from_raw_parts_mut(memory, padded))
        };
        let bytes_to_skip = allocation.as_ptr().addr().wrapping_neg() % HUGE_PAGE_BYTES;
        let array = Self { allocation, start: bytes_to_skip / size_of::<AtomicU64>(), length };
        ask_for_huge_pages(array.words());
        array
    }

    #[inline(always)]
    pub fn words(&self) -> &[AtomicU64] {
        &self.allocation[self.start..][..self.length]
    }
}

/// Asks for transparent huge pages. With small pages, nearly every read of a table misses the TLB.
#[cfg(target_os = "linux")]
pub fn ask_for_huge_pages<T>(table: &[T]) {
    use std::ffi::{c_int, c_void};
    const MADV_HUGEPAGE: c_int = 14;
    unsafe extern "C" {
        fn madvise(start: *mut c_void, bytes: usize, advice: c_int) -> c_int;
    }
    let skipped = table.as_ptr().addr().wrapping_neg() % HUGE_PAGE_BYTES;
    let start = table.as_ptr().cast_mut().cast::<c_void>().wrapping_byte_add(skipped);
    let bytes = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
    // SAFETY: The range is ours, and this advice changes none of it, whether taken or refused.
    unsafe { madvise(start, bytes, MADV_HUGEPAGE) };
}

#[cfg(not(target_os = "linux"))]
pub fn ask_for_huge_pages<T>(_: &[T]) {}

/// Pushes onto a table that grows large. Each new allocation gets huge pages before it is filled.
#[inline(always)]
pub fn push_in_huge_pages<T: Copy>(table: &mut Vec<T>, value: T) {
    if table.len() == table.capacity() {
        let mut larger = Vec::with_capacity(2 * table.len() + 1);
        ask_for_huge_pages(larger.spare_capacity_mut());
        larger.extend_from_slice(table);
        *table = larger;
    }
    table.push(value);
}

/// Starts to load a value into the cache, where the processor offers that.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: Every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(ptr::from_ref(value).cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: Every 64-bit ARM processor has the instruction, and it changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) value, options(nostack, readonly, preserves_flags));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = value;
}
