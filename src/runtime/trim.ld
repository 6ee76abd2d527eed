/* Leaves out of lucero-runtime what it cannot use. This adds to the linker's own script. */

/* Nothing throws an exception, and a stripped program gives no backtrace. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;

/* No JPEG is ever written, but on x86 the reader names the writer's table of 100 KB. */
HIDDEN(jsimd_huff_encode_one_block_sse2 = main);
HIDDEN(jconst_huff_encode_one_block = main);

/* Nor is Vorbis, whose decoder shares its set-up with the encoder. */
HIDDEN(_vi_psy_free = luc_trimmed);
HIDDEN(_vp_ampmax_decay = luc_trimmed);
HIDDEN(_vp_couple_quantize_normalize = luc_trimmed);
HIDDEN(_vp_global_free = luc_trimmed);
HIDDEN(_vp_global_look = luc_trimmed);
HIDDEN(_vp_noisemask = luc_trimmed);
HIDDEN(_vp_offset_and_mix = luc_trimmed);
HIDDEN(_vp_psy_clear = luc_trimmed);
HIDDEN(_vp_psy_init = luc_trimmed);
HIDDEN(_vp_tonemask = luc_trimmed);
HIDDEN(_ve_envelope_clear = luc_trimmed);
HIDDEN(_ve_envelope_init = luc_trimmed);
HIDDEN(_ve_envelope_mark = luc_trimmed);
HIDDEN(_ve_envelope_search = luc_trimmed);
HIDDEN(_ve_envelope_shift = luc_trimmed);
HIDDEN(drft_clear = luc_trimmed);
HIDDEN(drft_forward = luc_trimmed);
HIDDEN(drft_init = luc_trimmed);

/* Tiled has never written the formats of before Zstandard 0.8. Streaming one now fails at the
 * first of these calls, where it makes its decoder. */
HIDDEN(ZBUFFv05_createDCtx = luc_trimmed);
HIDDEN(ZBUFFv05_decompressContinue = luc_trimmed);
HIDDEN(ZBUFFv05_decompressInitDictionary = luc_trimmed);
HIDDEN(ZBUFFv05_freeDCtx = luc_trimmed);
HIDDEN(ZSTDv05_createDCtx = luc_trimmed);
HIDDEN(ZSTDv05_decompress_usingDict = luc_trimmed);
HIDDEN(ZSTDv05_findFrameSizeInfoLegacy = luc_trimmed);
HIDDEN(ZSTDv05_freeDCtx = luc_trimmed);
HIDDEN(ZSTDv05_getFrameParams = luc_trimmed);
HIDDEN(ZBUFFv06_createDCtx = luc_trimmed);
HIDDEN(ZBUFFv06_decompressContinue = luc_trimmed);
HIDDEN(ZBUFFv06_decompressInitDictionary = luc_trimmed);
HIDDEN(ZBUFFv06_freeDCtx = luc_trimmed);
HIDDEN(ZSTDv06_createDCtx = luc_trimmed);
HIDDEN(ZSTDv06_decompress_usingDict = luc_trimmed);
HIDDEN(ZSTDv06_findFrameSizeInfoLegacy = luc_trimmed);
HIDDEN(ZSTDv06_freeDCtx = luc_trimmed);
HIDDEN(ZSTDv06_getFrameParams = luc_trimmed);
HIDDEN(ZBUFFv07_createDCtx = luc_trimmed);
HIDDEN(ZBUFFv07_decompressContinue = luc_trimmed);
HIDDEN(ZBUFFv07_decompressInitDictionary = luc_trimmed);
HIDDEN(ZBUFFv07_freeDCtx = luc_trimmed);
HIDDEN(ZSTDv07_createDCtx = luc_trimmed);
HIDDEN(ZSTDv07_decompress_usingDict = luc_trimmed);
HIDDEN(ZSTDv07_findFrameSizeInfoLegacy = luc_trimmed);
HIDDEN(ZSTDv07_freeDCtx = luc_trimmed);
HIDDEN(ZSTDv07_getFrameParams = luc_trimmed);

/* No WOFF2 font gets as far as FreeType, whose decoder for those takes 160 KB. */
HIDDEN(BrotliDecoderDecompress = luc_trimmed);
