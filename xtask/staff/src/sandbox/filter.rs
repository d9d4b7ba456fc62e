//! The system calls that a running answer is refused. With no second process, the limits on one
//! are limits on all, and nothing can look into its memory.

use std::{
    collections::BTreeMap,
    env,
    fs::File,
    io::{Seek, Write},
    thread,
};

use anyhow::Result;
use rustix::io::{FdFlags, fcntl_setfd};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

const REFUSED: &[libc::c_long] = &[
    #[cfg(target_arch = "x86_64")]
    libc::SYS_fork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_vfork,
    // Its flags cannot be read by a filter. The C library then starts threads with `clone`.
    libc::SYS_clone3,
    libc::SYS_unshare,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_socket,
    libc::SYS_keyctl,
    // These hold memory that no limit counts.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_io_uring_setup,
];

/// Tries it on a thread of its own, which takes the filter with it when it ends.
pub fn is_offered() -> bool {
    let apply = || program().is_ok_and(|program| seccompiler::apply_filter(&program).is_ok());
    thread::spawn(apply).join().unwrap_or(false)
}

fn program() -> Result<BpfProgram> {
    let mut rules: BTreeMap<_, _> = REFUSED.iter().map(|&call| (call, Vec::new())).collect();
    let is_thread = SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64);
    let is_no_thread = SeccompCondition::new(0, SeccompCmpArgLen::Dword, is_thread, 0)?;
    rules.insert(libc::SYS_clone, vec![SeccompRule::new(vec![is_no_thread])?]);
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?;
    Ok(filter.try_into()?)
}

/// The filter, in a file that a child process finds open.
pub fn inheritable() -> Result<File> {
    let mut bytes = Vec::new();
    for step in program()? {
        bytes.extend(
            [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat(),
        );
    }
    let mut file = tempfile::tempfile()?;
    file.write_all(&bytes)?;
    file.rewind()?;
    fcntl_setfd(&file, FdFlags::empty())?;
    Ok(file)
}
