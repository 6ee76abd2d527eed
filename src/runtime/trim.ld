/* Leaves out of lucero-runtime what it cannot use. This adds to the linker's own script. */

/* Nothing throws an exception, and a stripped program gives no backtrace. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;

/* No JPEG is ever written, but on x86 the reader names the writer's table of 100 KB. */
HIDDEN(jsimd_huff_encode_one_block_sse2 = main);
HIDDEN(jconst_huff_encode_one_block = main);

/* No WOFF2 font gets as far as FreeType, whose decoder for those takes 160 KB. */
HIDDEN(BrotliDecoderDecompress = main);
