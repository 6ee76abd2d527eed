AC_PREREQ([2.69])
AC_INIT([Lucero], [0.1.0], [], [lucero])
AC_CONFIG_SRCDIR([include/lucero/base.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

# libtool's current:revision:age. It follows the binary interface, not the release number.
AC_SUBST([LIBRARY_VERSION], [0:0:0])

LUC_DETECT_CROSS
AC_PROG_CC
LUC_USE_SYSROOT
AM_PROG_AR
LT_INIT
AM_CONDITIONAL([BUILD_SHARED], [test "$enable_shared" = yes])
AM_CONDITIONAL([INSTALL_STATIC], [test "$enable_static" = yes])
LUC_TARGET_PKG_CONFIG

LUC_ADD_FLAGS([LUC_CFLAGS], [-std=c11 -fPIC -fvisibility=hidden -fno-semantic-interposition
  -ffp-contract=off -pthread -ffunction-sections -fdata-sections])
LUC_ADD_FLAGS([COMPACT_CFLAGS], [-fno-inline-functions -fno-align-functions -fno-align-jumps
  -freorder-blocks-algorithm=simple])
LUC_ADD_FLAGS([WARNING_CFLAGS], [-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
  -Wcast-qual -Wwrite-strings -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition
  -Wdouble-promotion -Wformat=2 -Wundef -Wvla -Wno-missing-field-initializers])
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([LUC_CFLAGS])
AC_SUBST([COMPACT_CFLAGS])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([simd], [AS_HELP_STRING([--disable-simd], [build only the scalar kernels])])
luc_tiers=scalar
LUC_CHECK_SIMD([SSE2], [none -msse2], [emmintrin.h],
  [__m128i v = _mm_set1_epi16(seed); return _mm_movemask_epi8(_mm_mullo_epi16(v, v));])
LUC_CHECK_SIMD([AVX2], [-mavx2], [immintrin.h],
  [__m256i v = _mm256_set1_epi16(seed); return _mm256_movemask_epi8(_mm256_mullo_epi16(v, v));])
# Only where every CPU that runs the rest has these instructions, so nothing need be detected.
LUC_CHECK_SIMD([ARMV6], [-marm], [arm_acle.h],
  [#if defined(__ARM_BIG_ENDIAN) || !defined(__ARM_FEATURE_UNALIGNED)
   #error the kernels are for little-endian words at any address
   #endif
   return __smlawb(__uqadd8(seed, seed), seed, __ssat(seed, 8));])
# 32-bit Raspberry Pi OS compiles for ARMv6, so there the NEON files need ARMv7 named as well.
LUC_CHECK_SIMD([NEON], [none -march=armv7-a,-mfpu=neon], [arm_neon.h],
  [#if defined(__ARM_BIG_ENDIAN) || !defined(__ARM_NEON)
   #error the kernels are for little-endian NEON
   #endif
   int16x8_t v = vdupq_n_s16(seed); return vgetq_lane_s16(vmulq_s16(v, v), 0);])

AC_ARG_ENABLE([basic], [AS_HELP_STRING([--disable-basic], [leave BASIC out, for games written in C])])
AS_IF([test "$enable_basic" = no], [luc_have_basic=0 luc_basic_answer="no (--disable-basic)"],
  [luc_have_basic=1 luc_basic_answer=yes])
AM_CONDITIONAL([HAVE_BASIC], [test $luc_have_basic = 1])
AC_DEFINE_UNQUOTED([LUC_HAVE_BASIC], [$luc_have_basic], [1 if BASIC is built, else 0.])

AC_ARG_ENABLE([3d], [AS_HELP_STRING([--disable-3d], [leave out triangles, models and baking])])
AS_IF([test "$enable_3d" = no], [luc_have_3d=0 luc_3d_answer="no (--disable-3d)"],
  [luc_have_3d=1 luc_3d_answer=yes])
AM_CONDITIONAL([HAVE_3D], [test $luc_have_3d = 1])
AC_DEFINE_UNQUOTED([LUC_HAVE_3D], [$luc_have_3d], [1 if 3D is built, else 0.])

AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([floor], [m])

AS_IF([test -z "$PKG_CONFIG"], [luc_missing=" pkg-config"])
LUC_REQUIRE_LIBRARY([OPUSFILE], [opusfile], [libopusfile-dev])
LUC_REQUIRE_LIBRARY([PNG], [libpng], [libpng-dev])
LUC_REQUIRE_LIBRARY([ZLIB], [zlib], [zlib1g-dev])
LUC_REQUIRE_LIBRARY([EXPAT], [expat], [libexpat1-dev])
LUC_REQUIRE_LIBRARY([JANSSON], [jansson], [libjansson-dev])
LUC_REQUIRE_MININI

LUC_OPTIONAL_LIBRARY([SDL2], [sdl2], [sdl2], [libsdl2-dev], [Desktop window and sound], [INCLUDE])
LUC_OPTIONAL_LIBRARY([DRM], [drm], [libdrm], [libdrm-dev], [Tear-free console display], [LINK])
LUC_OPTIONAL_LIBRARY([EVDEV], [evdev], [libevdev], [libevdev-dev], [Console keyboard and mouse], [LINK])
LUC_OPTIONAL_LIBRARY([ALSA], [alsa], [alsa], [libasound2-dev], [Console sound], [INCLUDE])
LUC_OPTIONAL_LIBRARY([JPEG], [jpeg], [libjpeg], [libjpeg-dev], [JPEG images], [LINK])
LUC_OPTIONAL_LIBRARY([VORBIS], [vorbis], [vorbisfile], [libvorbis-dev], [Ogg Vorbis sound], [LINK])
LUC_OPTIONAL_LIBRARY([FREETYPE], [freetype], [freetype2], [libfreetype-dev], [TrueType and BDF fonts], [INCLUDE])
LUC_OPTIONAL_LIBRARY([ZSTD], [zstd], [libzstd], [libzstd-dev], [Zstandard map layers], [LINK])
LUC_OPTIONAL_LIBRARY([THEORA], [theora], [theoradec], [libtheora-dev], [Ogg Theora video], [INCLUDE])
AC_SUBST([LIBRARY_CFLAGS])
AC_SUBST([LIBRARY_LIBS])
AC_SUBST([LIBRARY_MODULES])
LUC_CHECK_BENCH_PEERS

AC_ARG_WITH([fbdev], [AS_HELP_STRING([--with-fbdev], [Console display (default: on Linux)])])
luc_have_fbdev=0
luc_fbdev_answer="no (--without-fbdev)"
AS_IF([test "$with_fbdev" != no], [
  AC_CHECK_HEADER([linux/fb.h], [luc_have_fbdev=1 luc_fbdev_answer=yes], [
    luc_fbdev_answer="no (needs Linux and linux-libc-dev)"
    AS_IF([test "$with_fbdev" = yes], [LUC_MISSING([linux-libc-dev])])])])
AM_CONDITIONAL([HAVE_FBDEV], [test $luc_have_fbdev = 1])
AM_CONDITIONAL([HAVE_LINUX_CONSOLE], [test $luc_have_fbdev$luc_have_drm$luc_have_evdev != 000])
AC_DEFINE_UNQUOTED([LUC_HAVE_FBDEV], [$luc_have_fbdev], [1 if the fbdev driver is built, else 0.])

AS_IF([test -n "$luc_missing"], [AC_MSG_ERROR([some libraries are missing. On Debian or Raspberry Pi OS, run:

    sudo apt install$luc_missing
])])

dnl An exported game has these linked in as well. SDL2 and ALSA belong to the player's system.
test $luc_have_freetype = 0 || luc_also_linked="$luc_also_linked freetype2"
test $luc_have_theora = 0 || luc_also_linked="$luc_also_linked theoradec"
LUC_CHECK_STANDALONE([$luc_also_linked])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [luc_have_cmocka=yes],
  [luc_have_cmocka="no (install libcmocka-dev)"])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$luc_have_cmocka" = yes])
dnl One test has PhysicsFS read our archives, and is skipped without it.
PKG_CHECK_MODULES([PHYSFS], [physfs], [luc_have_physfs=1], [luc_have_physfs=0])
AC_DEFINE_UNQUOTED([LUC_HAVE_PHYSFS], [$luc_have_physfs], [1 if the tests may use PhysicsFS, else 0.])

AC_CONFIG_FILES([Makefile lucero.pc lucero-standalone.pc])
AC_OUTPUT

cat <<SUMMARY

Lucero $PACKAGE_VERSION, for $host
  Kernels                              $luc_tiers
  BASIC                                $luc_basic_answer
  3D                                   $luc_3d_answer
  Console display                      $luc_fbdev_answer$luc_summary
  Exported games need                  $luc_standalone_answer
  Tests (make check)                   $luc_have_cmocka

SUMMARY
AS_IF([test $luc_have_sdl2$luc_have_drm$luc_have_fbdev = 000],
  [AC_MSG_WARN([no display driver is built, so games will only run headless. For a window, install libsdl2-dev.])])
