//! Asks the system for today's date in the player's time zone, which `std` does not offer.

#[cfg(unix)]
pub fn local_date() -> (u64, u64, u64) {
    use std::ffi::{c_int, c_long};
    use std::time::SystemTime;

    /// This is the start of a `struct tm`, with room for the fields that each system adds.
    #[repr(C)]
    #[derive(Default)]
    struct BrokenDownTime {
        second_minute_hour: [c_int; 3],
        day: c_int,
        months_since_january: c_int,
        years_since_1900: c_int,
        rest: [u64; 8],
    }

    // SAFETY: Both functions only read the time zone, and `localtime_r` writes one `struct tm`.
    unsafe extern "C" {
        safe fn tzset();
        safe fn localtime_r(seconds: &c_long, time: &mut BrokenDownTime) -> *mut BrokenDownTime;
    }

    let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as c_long;
    let mut time = BrokenDownTime { day: 1, ..Default::default() };
    tzset();
    localtime_r(&seconds, &mut time);
    (1900 + time.years_since_1900 as u64, 1 + time.months_since_january as u64, time.day as u64)
}

#[cfg(windows)]
pub fn local_date() -> (u64, u64, u64) {
    // SAFETY: The function writes one `SYSTEMTIME`, which is eight words.
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn GetLocalTime(time: &mut [u16; 8]);
    }

    let mut time = [0; 8];
    GetLocalTime(&mut time);
    let [year, month, _weekday, day, ..] = time.map(u64::from);
    (year, month, day)
}
