#include "engine/screens/phrases.h"

#include <lucero/data.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/utf8.h"

#define BLANKS " \t"

/* With no Spanish, it is the same in both. */
static const struct built_in {
    const char *key, *english, *spanish;
} built_ins[] = {
    {"interface.options", "Options", "Opciones"},
    {"interface.volume", "Volume", "Volumen"},
    {"interface.music", "Music", "Música"},
    {"interface.effects", "Effects", "Efectos"},
    {"interface.fullscreen", "Full screen", "Pantalla completa"},
    {"interface.language", "Language", "Idioma"},
    {"interface.keyboard", "Keyboard", "Teclado"},
    {"interface.pad", "Game pad", "Mando"},
    {"interface.back", "Back", "Volver"},
    {"interface.reset", "Reset to defaults", "Restablecer"},
    {"interface.cancel", "Cancel", "Cancelar"},
    {"interface.press_key", "Press a key", "Pulsa una tecla"},
    {"interface.press_button", "Press a button", "Pulsa un botón"},
    {"interface.use_click", "Use the left click", "Usar el clic izquierdo"},
    {"interface.shared", "Shared with:", "Compartido con:"},
    {"interface.no_keys", "None", "Nada"},
    {"interface.game_saved", "Game saved", "Partida guardada"},
    {"interface.game_loaded", "Game loaded", "Partida cargada"},

    {"actions.left", "Left", "Izquierda"},
    {"actions.right", "Right", "Derecha"},
    {"actions.up", "Up", "Arriba"},
    {"actions.down", "Down", "Abajo"},
    {"actions.start", "Start", "Inicio"},
    {"actions.select", "Select", "Selección"},

    {"keys.left", "Left", "Izquierda"},
    {"keys.right", "Right", "Derecha"},
    {"keys.up", "Up", "Arriba"},
    {"keys.down", "Down", "Abajo"},
    {"keys.space", "Space", "Espacio"},
    {"keys.enter", "Enter", "Intro"},
    {"keys.keypad_enter", "Keypad Enter", "Intro numérico"},
    {"keys.backspace", "Backspace", "Retroceso"},
    {"keys.left_shift", "Left Shift", "Mayús izq."},
    {"keys.right_shift", "Right Shift", "Mayús der."},
    {"keys.left_ctrl", "Left Ctrl", "Ctrl izq."},
    {"keys.right_ctrl", "Right Ctrl", "Ctrl der."},
    {"keys.left_alt", "Left Alt", "Alt izq."},
    {"keys.right_alt", "Right Alt", "Alt der."},
    {"keys.mouse_left", "Left click", "Clic izquierdo"},
    {"keys.mouse_right", "Right click", "Clic derecho"},
    {"keys.mouse_middle", "Middle click", "Clic central"},
    {"keys.pad_a", "A"},
    {"keys.pad_b", "B"},
    {"keys.pad_x", "X"},
    {"keys.pad_y", "Y"},
    {"keys.pad_start", "Start"},
    {"keys.pad_select", "Select"},
    {"keys.pad_home", "Home"},
    {"keys.pad_left_shoulder", "LB"},
    {"keys.pad_right_shoulder", "RB"},
    {"keys.pad_left_trigger", "LT"},
    {"keys.pad_right_trigger", "RT"},
    {"keys.pad_left_stick_click", "LS"},
    {"keys.pad_right_stick_click", "RS"},
    {"keys.pad_left", "Left", "Izquierda"},
    {"keys.pad_right", "Right", "Derecha"},
    {"keys.pad_up", "Up", "Arriba"},
    {"keys.pad_down", "Down", "Abajo"},
    {"keys.pad_left_stick_left", "LS left", "LS izq."},
    {"keys.pad_left_stick_right", "LS right", "LS der."},
    {"keys.pad_left_stick_up", "LS up", "LS arriba"},
    {"keys.pad_left_stick_down", "LS down", "LS abajo"},
    {"keys.pad_right_stick_left", "RS left", "RS izq."},
    {"keys.pad_right_stick_right", "RS right", "RS der."},
    {"keys.pad_right_stick_up", "RS up", "RS arriba"},
    {"keys.pad_right_stick_down", "RS down", "RS abajo"},

    {"languages.ca", "Català"},
    {"languages.de", "Deutsch"},
    {"languages.en", "English"},
    {"languages.es", "Español"},
    {"languages.fr", "Français"},
    {"languages.it", "Italiano"},
    {"languages.nl", "Nederlands"},
    {"languages.pl", "Polski"},
    {"languages.pt", "Português"},
    {"languages.pt-br", "Português (Brasil)"},
    {"languages.ru", "Русский"},
    {"languages.sv", "Svenska"},
};

static const char *find_built_in(const char *key, const char *language)
{
    const bool is_spanish = strncasecmp(language, "es", 2) == 0 && strchr("-_", language[2]);
    for (const struct built_in *row = built_ins; row < built_ins + LUC_COUNT_OF(built_ins); row++) {
        if (strcasecmp(row->key, key) == 0)
            return is_spanish && row->spanish ? row->spanish : row->english;
    }
    return NULL;
}

void luc_phrase_append(luc_phrase *words, const char *separator, const char *text)
{
    const char *parts[] = {words->text[0] ? separator : "", text};
    for (size_t index = 0; index < LUC_COUNT_OF(parts); index++) {
        const size_t used_bytes = strlen(words->text);
        size_t size_bytes = strnlen(parts[index], sizeof words->text - used_bytes - 1);
        while (size_bytes > 0 && luc_utf8_is_follower(parts[index][size_bytes]))
            size_bytes--;
        memcpy(words->text + used_bytes, parts[index], size_bytes);
        words->text[used_bytes + size_bytes] = '\0';
    }
}

luc_phrase luc_phrase_or(const luc_engine *engine, const char *section, const char *name,
                         const char *fallback)
{
    const luc_strings *strings = luc_engine_strings(engine);
    luc_phrase key = {""}, words = {""};
    luc_phrase_append(&key, "", section);
    luc_phrase_append(&key, ".", name);
    const char *found = luc_strings_find(strings, key.text);
    if (!found)
        found = fallback ? fallback : find_built_in(key.text, luc_strings_language(strings));
    luc_phrase_append(&words, "", found ? found : name);
    if (found)
        return words;
    if (words.text[0] >= 'a' && words.text[0] <= 'z')
        words.text[0] = (char)(words.text[0] - 'a' + 'A');
    for (char *underscore; (underscore = strchr(words.text, '_')) != NULL;)
        *underscore = ' ';
    return words;
}

luc_phrase luc_phrase_for(const luc_engine *engine, const char *section, const char *name)
{
    return luc_phrase_or(engine, section, name, NULL);
}

char *luc_phrase_split(char **list, char separator)
{
    while (*list && **list) {
        char *start = *list + strspn(*list, BLANKS), *end = strchr(start, separator);
        *list = end ? end + 1 : NULL;
        if (!end)
            end = start + strlen(start);
        while (end > start && strchr(BLANKS, end[-1]))
            end--;
        *end = '\0';
        if (*start)
            return start;
    }
    return NULL;
}
