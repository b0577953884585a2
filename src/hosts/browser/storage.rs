//! The store as a file in the browser's private file system. The script holds a lock, so it is this tab's alone.

use std::cell::OnceCell;

use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

use crate::midend::store::{GameLock, Store, StoreError, StoreLocation, prepare};

/// Players' stores lie under these two names, so neither may change.
const FOLDER: &str = "saolei";
const FILE: &str = "saolei.db";

/// What most browsers call a file that another tab still has open, and what Safari calls it.
const BUSY: [&str; 2] = ["NoModificationAllowedError", "InvalidStateError"];

thread_local! {
    /// Empty where the browser refuses.
    static POOL: OnceCell<OpfsSAHPoolUtil> = const { OnceCell::new() };
}

/// Says false if another tab has not quite let go of the files, so that it is worth trying again.
#[wasm_bindgen(js_name = openStorage)]
pub async fn open_storage() -> bool {
    match install::<WasmOsCallback>(&OpfsSAHPoolCfgBuilder::new().directory(FOLDER).build(), true).await {
        Ok(pool) => POOL.with(|place| place.set(pool).is_ok()),
        Err(OpfsSAHError::Opfs { value, .. }) => {
            value.dyn_into::<js_sys::Error>().ok().is_none_or(|error| !BUSY.iter().any(|&name| error.name() == name))
        }
        Err(_) => true,
    }
}

/// Whether the store outlives this visit.
#[wasm_bindgen(js_name = isLasting)]
pub fn is_lasting() -> bool {
    POOL.with(|pool| pool.get().is_some())
}

pub(super) fn store() -> Store {
    Store::at(Box::new(Pool))
}

struct Pool;

fn with_pool<T>(action: impl FnOnce(&OpfsSAHPoolUtil) -> Result<T, OpfsSAHError>) -> Result<T, StoreError> {
    POOL.with(|pool| {
        action(pool.get().ok_or(StoreError::NotWritable)?).map_err(|error| StoreError::Other(error.to_string()))
    })
}

impl StoreLocation for Pool {
    fn has_store(&self) -> bool {
        with_pool(|pool| pool.contains(FILE)).unwrap_or(true)
    }

    fn open(&mut self) -> Result<Connection, StoreError> {
        // Where the browser gives no files, a store in memory still serves this visit.
        prepare(if is_lasting() { Connection::open(FILE)? } else { Connection::open_in_memory()? })
    }

    fn is_moved(&self) -> bool {
        false
    }

    fn open_copy(&mut self) -> Option<Result<Connection, StoreError>> {
        None
    }

    /// The pool has room for only a few files, so it takes the place of any earlier one.
    fn set_aside(&mut self) -> Result<String, StoreError> {
        const DAMAGED: &str = "saolei-damaged.db";
        with_pool(|pool| {
            pool.remove(&format!("{FILE}-journal"))?;
            pool.remove(DAMAGED)?;
            pool.import_db_unchecked(DAMAGED, &pool.export_db(FILE)?)?;
            pool.remove(FILE)?;
            Ok(DAMAGED.to_owned())
        })
    }

    fn lock(&self, _: u64) -> Result<Option<GameLock>, StoreError> {
        Ok(Some(Box::new(())))
    }
}
