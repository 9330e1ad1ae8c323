/* PoCL converts a single float16 in software, five times as slowly as the CPU does. */
#pragma once

#if defined(__clang__) && defined(__F16C__)
#define LOAD_FLOAT16(pointer) __builtin_load_halff(pointer)
#define STORE_FLOAT16(value, pointer) __builtin_store_halff(value, pointer)
#endif
