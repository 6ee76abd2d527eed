/* lucero doctor. It starts a real engine for no ticks, so that its checks are those that a game
 * meets. */
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/cpu.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/demo.h"
#include "cli/report.h"
#include "common/hardware.h"
#include "config.h"
#include "engine/catalog.h"
#include "engine/engine.h"
#include "engine/main.h"
#include "linux/evdev/survey.h"

typedef struct examination {
    bool lacks_only_a_display;
    bool has_failed_by_name; /* A driver that the settings name does not open. */
    const char *driver_name; /* Of the one that is being tried, if any. */
    char driver_report[256]; /* What that has logged under its name, such as the mode it chose. */
} examination;

static void print_finding(const char *verdict, const char *name, const char *detail)
{
    cli_print_line(stdout, "  %-5s %-*s%s", verdict, *detail ? 12 : 0, name, detail);
}

static void print_failure(const char *name, const luc_error *failure)
{
    print_finding("no", name, failure->message);
    if (failure->remedy[0])
        cli_print_line(stdout, "%20shint: %s", "", failure->remedy);
}

static void hear_log(void *user, luc_log_level level, const char *message)
{
    examination *exam = user;
    const size_t length = exam->driver_name ? strlen(exam->driver_name) : 0;
    if (level >= LUC_LOG_WARNING)
        print_finding("note", message, "");
    else if (length && strncmp(message, exam->driver_name, length) == 0 &&
             strncmp(message + length, ": ", 2) == 0)
        snprintf(exam->driver_report, sizeof exam->driver_report, "%s", message + length + 2);
}

static void print_part(void *user, luc_engine *engine, const char *part, const luc_error *failure)
{
    const luc_devices *devices = &engine->devices;
    const bool is_devices = strcmp(part, "devices") == 0;
    char detail[256] = "";
    if (failure) {
        ((examination *)user)->lacks_only_a_display = is_devices;
        print_failure(part, failure);
        return;
    }
    if (is_devices)
        snprintf(detail, sizeof detail, "video %s, input %s, audio %s", devices->video->name,
                 devices->input ? devices->input->name : "none",
                 devices->audio ? devices->audio->name : "none");
    print_finding("ok", part, detail);
}

static void print_hardware(void *user, const char *path, const char *description)
{
    (void)user;
    const bool is_usable = access(path, R_OK) == 0;
    cli_print_line(stdout, "  %-5s %s: %s%s%s", "found", path, description, is_usable ? "" : "; ",
                   is_usable ? "" : strerror(errno));
}

static void print_input(void *user, const char *path, const char *description)
{
    print_hardware(user, path, description);
#if LUC_HAVE_EVDEV
    const luc_engine *engine = user;
    luc_evdev_survey survey;
    if (!luc_evdev_survey_device(&survey, path, engine->pad_mappings))
        return;
    if (!survey.mapping_origin) {
        printf("%8s%s\n", "", survey.use);
        return;
    }
    cli_print_line(stdout, "%8s%s with the GUID %s, read by %s:", "", survey.use, survey.guid.text,
                   survey.mapping_origin);
    cli_print_line(stdout, "%8s%s", "", survey.mapping.text);
#endif
}

/* Where the settings name a driver, no other is opened. */
static void print_drivers(luc_engine *engine, examination *exam, luc_device_kind kind,
                          const char *chosen)
{
    const bool is_automatic = strcasecmp(chosen, "auto") == 0;
    luc_listing listing;
    for (size_t index = 0; luc_catalog_at(engine->game, kind, index, &listing); index++) {
        if (!listing.package)
            continue; /* It needs nothing of the machine. */
        luc_devices devices = {engine->ctx, engine->game, &engine->options.settings,
                               engine->playback};
        const bool is_chosen = strcasecmp(chosen, listing.name) == 0;
        luc_error failure;
        exam->driver_name = listing.name;
        exam->driver_report[0] = '\0';
        if (listing.driver && !is_automatic && !is_chosen) {
            print_finding("-", listing.name, "not tried, since another driver is chosen");
        } else if (luc_devices_probe(&devices, &listing, is_automatic, &failure)) {
            print_finding("ok", listing.name, exam->driver_report);
        } else {
            print_failure(listing.name, &failure);
            exam->has_failed_by_name |= is_chosen;
        }
    }
}

static void print_devices(luc_engine *engine, examination *exam)
{
    const luc_settings *settings = &engine->options.settings;
    puts("\nDisplays");
    print_drivers(engine, exam, LUC_DEVICE_VIDEO, settings->video_driver);
    print_finding("ok", "headless", "");
    luc_hardware_list(LUC_HARDWARE_CONNECTORS, "", print_hardware, NULL);
    luc_hardware_list(LUC_HARDWARE_DISPLAYS, "", print_hardware, NULL);
    puts("\nInput (a window brings its own)");
    print_drivers(engine, exam, LUC_DEVICE_INPUT, settings->input_driver);
    luc_hardware_list(LUC_HARDWARE_INPUTS, "", print_input, engine);
    puts("\nSound");
    print_drivers(engine, exam, LUC_DEVICE_AUDIO, settings->audio_driver);
    luc_hardware_list(LUC_HARDWARE_SOUND_CARDS, "", print_hardware, NULL);
}

static void print_kernels(const luc_context *ctx)
{
    puts("\nSIMD kernels");
    for (luc_cpu cpu = LUC_CPU_SCALAR; cpu <= LUC_CPU_LAST; cpu++) {
        if (luc_cpu_supported(cpu))
            print_finding("ok", luc_cpu_name(cpu), cpu == luc_context_cpu(ctx) ? "in use" : "");
        else
            print_finding("-", luc_cpu_name(cpu), "not for this processor or this build");
    }
}

static void print_formats(void)
{
    static const struct {
        const char *name, *purpose;
        bool is_built;
        const char *remedy;
    } formats[] = {
        {"JPEG", "images", LUC_HAVE_JPEG, "install libjpeg-dev"},
        {"Vorbis", "sound", LUC_HAVE_VORBIS, "install libvorbis-dev"},
        {"zstd", "map layers", LUC_HAVE_ZSTD, "install libzstd-dev"},
        {"FreeType", "TrueType and BDF fonts", LUC_HAVE_FREETYPE, "install libfreetype-dev"},
        {"Theora", "video", LUC_HAVE_THEORA, "install libtheora-dev"},
        {"BASIC", "scripts", LUC_HAVE_BASIC, "configure without --disable-basic"},
    };
    puts("\nOptional formats (PNG, BMP, WAV, Opus, Tiled, Aseprite and PAK are always there)");
    for (size_t index = 0; index < LUC_COUNT_OF(formats); index++) {
        luc_error absence;
        luc_error_set(&absence, LUC_ERR_UNSUPPORTED, "%s: not in this build",
                      formats[index].purpose);
        luc_error_suggest(&absence, "%s and build Lucero again", formats[index].remedy);
        if (formats[index].is_built)
            print_finding("ok", formats[index].name, formats[index].purpose);
        else
            print_failure(formats[index].name, &absence);
    }
}

/* Asks the nearest thing on the way there that exists, and so makes nothing. */
static bool check_is_writable(const char *path, luc_error *err)
{
    char nearest[PATH_MAX];
    snprintf(nearest, sizeof nearest, "%s", path);
    while (access(nearest, W_OK) != 0) {
        char *slash = strrchr(nearest, '/');
        if (errno != ENOENT || !slash || !nearest[1]) {
            luc_error_set(err, LUC_ERR_IO, "%s: cannot write: %s", nearest, strerror(errno));
            return luc_error_suggest(
                err, "games still run; to keep these, set XDG_CONFIG_HOME, "
                     "XDG_DATA_HOME and XDG_STATE_HOME to folders that you can write");
        }
        slash[slash == nearest] = '\0';
    }
    return true;
}

static void print_players_file(const luc_engine *engine, const char *what, luc_home_kind kind,
                               const char *name)
{
    luc_error failure;
    char *path = luc_homes_path(engine->ctx, engine->host->homes, kind, engine->options.settings.id,
                                name, &failure);
    if (path && check_is_writable(path, &failure))
        print_finding("ok", what, path);
    else
        print_failure(what, &failure);
    luc_free(engine->ctx, path);
}

/* The game's own levels and scripts are for `lucero check`. */
static bool forget_first_level(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    luc_layers *layers = &engine->configuration.layers;
    return luc_layers_set(layers, LUC_LAYER_GAME, "game.level", NULL, NULL, err) &&
           luc_layers_set(layers, LUC_LAYER_MOD, "game.level", NULL, NULL, err);
}

/* As the game stops, the devices are closed again and the rest of the engine still stands. */
static void print_machine(luc_engine *engine, void *user)
{
    print_devices(engine, user);
    print_kernels(engine->ctx);
    print_formats();
    puts("\nThe player's files");
    print_players_file(engine, "settings", LUC_HOME_CONFIG, LUC_PLAYER_FILE);
    print_players_file(engine, "saves", LUC_HOME_DATA, "");
    print_players_file(engine, "logs", LUC_HOME_STATE, LUC_LOG_FOLDER);
}

static int examine(const luc_game *game, const luc_options *options, examination *exam)
{
    struct utsname system = {.sysname = ""};
    uname(&system);
    printf("Lucero %s on %s %s, %s\n\nStart-up\n", luc_version(), system.sysname, system.release,
           system.machine);
    const luc_homes homes = luc_homes_from_environment();
    const luc_host host = {
        .logger = {hear_log, exam},
        .clock = luc_clock_system(),
        .homes = &homes,
        .observer = {print_part, exam},
    };
    luc_outcome outcome;
    if (luc_engine_run(game, options, &host, &outcome, NULL))
        puts("\nGames can run here.");
    else if (exam->lacks_only_a_display)
        puts("\nNo display opens, so games run here only with --video term or --video headless.");
    else
        return LUC_EXIT_FAILURE;
    return exam->has_failed_by_name ? LUC_EXIT_FAILURE : LUC_EXIT_SUCCESS;
}

int cli_doctor(int argc, char **argv)
{
    const luc_usage usage = {
        .program = CLI_PROGRAM,
        .command = "doctor",
        .operand_name = "[GAME]",
        .about = "Goes through a game's start-up, tries each driver, and says how to mend what "
                 "fails.\nWith GAME, it also reads that game's settings and the player's.",
    };
    luc_options options;
    int status = LUC_EXIT_SUCCESS;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    options.tick_limit = 0;
    options.settings.kept_log_count = 0; /* A log of its own would push a game's out. */

    examination exam = {false};
    const luc_game game = {
        .title = "lucero doctor",
        .start = forget_first_level,
        .stop = print_machine,
        .user = &exam,
        .path = options.operand,
        .id = options.operand ? NULL : CLI_DEMO_ID,
    };
    luc_error err;
    if (luc_catalog_check(&game, &options.settings, &err))
        return examine(&game, &options, &exam);
    return cli_fail_usage(&err);
}
