# One make runs the whole build. Each part lists its files in a fragment, included below.
ACLOCAL_AMFLAGS = -I m4

AM_CPPFLAGS = -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -I$(srcdir)/include -I$(srcdir)/src \
	-I$(srcdir)/platform -I$(srcdir)/tests $(LIBRARY_CFLAGS)
AM_CFLAGS = $(LUC_CFLAGS) $(WARNING_CFLAGS)

# Every file is compiled once, into liblucero.a, and not through libtool, which would add half to the
# time. The program and the tests link that directly, so they run from the build folder.
lib_LIBRARIES =
noinst_LIBRARIES =
if INSTALL_STATIC
lib_LIBRARIES += liblucero.a
else
noinst_LIBRARIES += liblucero.a
endif
liblucero_a_SOURCES =
liblucero_a_LIBADD =
liblucero_a_DEPENDENCIES = $(liblucero_a_LIBADD)
liblucero_a_AR = $(AR) cr
engine = liblucero.a $(LIBRARY_LIBS)

if BUILD_SHARED
lib_LTLIBRARIES = liblucero.la
endif
liblucero_la_SOURCES =
liblucero_la_LIBADD = $(LIBRARY_LIBS)
liblucero_la_DEPENDENCIES = liblucero.a liblucero.map
# libtool puts the libraries first, where the linker does not yet need them, so they come again.
liblucero_la_LDFLAGS = -shared -version-info $(LIBRARY_VERSION) -no-undefined \
	-Wl,--whole-archive,liblucero.a,--no-whole-archive $(LIBRARY_LIBS:%=-Wc,%) $(LIBS:%=-Wc,%) \
	-Wl,--version-script,$(srcdir)/liblucero.map

# Only these objects get an instruction set's flags, so all else runs on the baseline CPU.
EXTRA_LIBRARIES = libsse2.a libavx2.a libarmv6.a libneon.a
libsse2_a_SOURCES =
libsse2_a_CFLAGS = $(AM_CFLAGS) $(SSE2_CFLAGS)
if HAVE_SSE2
liblucero_a_LIBADD += $(libsse2_a_OBJECTS)
endif
libavx2_a_SOURCES =
libavx2_a_CFLAGS = $(AM_CFLAGS) $(AVX2_CFLAGS)
if HAVE_AVX2
liblucero_a_LIBADD += $(libavx2_a_OBJECTS)
endif
libarmv6_a_SOURCES =
libarmv6_a_CFLAGS = $(AM_CFLAGS) $(ARMV6_CFLAGS)
if HAVE_ARMV6
liblucero_a_LIBADD += $(libarmv6_a_OBJECTS)
endif
libneon_a_SOURCES =
libneon_a_CFLAGS = $(AM_CFLAGS) $(NEON_CFLAGS)
if HAVE_NEON
liblucero_a_LIBADD += $(libneon_a_OBJECTS)
endif

# Little of a frame's time is spent in these folders, so they are compiled to take less room.
compact_folders = platform/linux src/basic/compiler src/config src/engine src/formats/gltf \
	src/resource src/script src/ui src/vfs
$(addsuffix /%.$(OBJEXT),$(compact_folders)): AM_CFLAGS += $(COMPACT_CFLAGS)

pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = lucero.pc

pkginclude_HEADERS =
bin_PROGRAMS =
EXTRA_PROGRAMS =
EXTRA_DIST = LICENSE README.md bootstrap docs liblucero.map
CLEANFILES =

# Tests. A program named in check_PROGRAMS is built from the .c file of the same name.
ONCE = --tag=disable-static
check_LTLIBRARIES =
check_PROGRAMS =
dist_check_SCRIPTS =
TESTS =

include src/core.am
include src/config/config.am
include src/vfs/vfs.am
include src/formats/images.am
include src/mixer/sound.am
include src/world/map/maps.am
include src/world/worlds.am
include src/world/terrain/terrain.am
include src/world/keeping/keeping.am
include src/world/light/light.am
include src/world/movement/movement.am
include src/world/paths/paths.am
include src/world/effects/effects.am
include src/world/puppets/puppets.am
include src/world/scene/scene.am
include src/profile/profile.am
include src/engine/flow.am
include src/engine/replay/replay.am
include src/engine/attract/attract.am
include src/engine/rewind/rewind.am
include src/engine/saves/saves.am
include src/engine/reload/reload.am
include src/engine/trial/trial.am
include src/engine/video/video.am
include src/ui/text.am
include src/ui/interface.am
include src/engine/console/console.am
include src/input/input.am
include platform/platform.am
include platform/term/term.am
include platform/pads/pads.am
include tests/console/console.am
include src/runtime/runtime.am
include assets/assets.am
include tests/tests.am
include tests/files.am
include tests/threads.am
include tests/docs/docs.am
include tests/basic/bench/bench.am
include tests/fuzz/fuzz.am
include tests/bench/bench.am
include tests/bench/scaling.am
include tests/bench/counter/counter.am
include tools/tools.am
include tools/api/api.am
include tools/firmware/firmware.am

# lucero.h includes these, so they are installed even without 3D.
pkginclude_HEADERS += include/lucero/model.h include/lucero/model_source.h \
	include/lucero/reach.h include/lucero/space.h include/lucero/triangles.h

include src/formats/gltf/gltf.am
include src/bake/bake.am

if HAVE_3D
include src/raster/triangles/triangles.am
include src/model/model.am
else
liblucero_a_SOURCES += src/resource/texture_absent.c
endif

# The same goes for these and BASIC.
pkginclude_HEADERS += include/lucero/basic.h include/lucero/native.h include/lucero/script.h \
	include/lucero/value.h

.PHONY: check-demo check-faults check-playthrough check-soak record-demo
if HAVE_BASIC
include src/basic/basic.am
include src/script/script.am
include tests/basic/basic.am
include tests/games/games.am
include tests/faults/faults.am
include tests/soak/soak.am
else
dist-hook:
	@echo 'A release needs BASIC: configure without --disable-basic.' >&2; exit 1
endif
