/* Games that are already built allocate these structs, so their sizes must never change. A new
 * member takes its room from LUC_RESERVED. */
#include "support/support.h"

#include <lucero/lucero.h>

static size_t for_this_cpu(size_t at_32_bits, size_t at_64_bits)
{
    return sizeof(void *) == 4 ? at_32_bits : at_64_bits;
}

#define assert_size(type, bytes_at_32_bits, bytes_at_64_bits) \
    assert_int_equal(sizeof(type), for_this_cpu(bytes_at_32_bits, bytes_at_64_bits))

TEST(public_structs_keep_their_sizes)
{
    assert_size(luc_point, 8, 8);
    assert_size(luc_size, 8, 8);
    assert_size(luc_rect, 16, 16);
    assert_size(luc_random, 8, 8);
    assert_size(luc_error, 1028, 1028);
    assert_size(luc_allocator, 8, 16);
    assert_size(luc_logger, 8, 16);
    assert_size(luc_file, 12, 24);
    assert_size(luc_file_source, 28, 56);
    assert_size(luc_files_query, 28, 56);
    assert_size(luc_data_desc, 24, 40);
    assert_size(luc_context_desc, 80, 160);
    assert_size(luc_bitmap, 16, 24);
    assert_size(luc_canvas_desc, 32, 56);
    assert_size(luc_order, 8, 8);
    assert_size(luc_style, 32, 48);
    assert_size(luc_light_map, 32, 56);
    assert_size(luc_light, 28, 48);
    assert_size(luc_transform, 48, 48);
    assert_size(luc_eye, 68, 88);
    assert_size(luc_pass_desc, 152, 208);
    assert_size(luc_texture_desc, 28, 48);
    assert_size(luc_material, 36, 64);
    assert_size(luc_vertex, 36, 36);
    assert_size(luc_strided, 8, 16);
    assert_size(luc_indices, 12, 24);
    assert_size(luc_arrays, 72, 144);
    assert_size(luc_gaze, 24, 40);
    assert_size(luc_path_desc, 32, 48);
    assert_size(luc_route_desc, 28, 48);
    assert_size(luc_event, 36, 56);
    assert_size(luc_keystroke, 12, 16);
    assert_size(luc_line_editor_desc, 36, 72);
    assert_size(luc_event_sink, 8, 16);
    assert_size(luc_video_config, 60, 112);
    assert_size(luc_video_driver, 68, 136);
    assert_size(luc_audio_config, 52, 104);
    assert_size(luc_audio_driver, 48, 96);
    assert_size(luc_input_config, 44, 80);
    assert_size(luc_input_driver, 52, 104);
    assert_size(luc_channel, 2, 2);
    assert_size(luc_pixel_format, 10, 10);
    assert_size(luc_surface, 44, 72);
    assert_size(luc_placement, 36, 56);
    assert_size(luc_game, 176, 336);
    assert_size(luc_panel_desc, 36, 56);
    assert_size(luc_theme, 112, 192);
    assert_size(luc_ui_place, 16, 16);
    assert_size(luc_menu_item, 56, 88);
    assert_size(luc_item, 36, 72);
    assert_size(luc_prompt, 4, 4);
    assert_size(luc_prompt_listener, 16, 32);
    assert_size(luc_speech, 40, 80);
    assert_size(luc_cut_scene_desc, 32, 56);
    assert_size(luc_video_info, 56, 88);
    assert_size(luc_options_desc, 32, 64);
    assert_size(luc_setting, 60, 112);
    assert_size(luc_engine_stats, 44, 80);
    assert_size(luc_font_desc, 64, 104);
    assert_size(luc_text_style, 72, 112);
    assert_size(luc_text_line, 36, 64);
    assert_size(luc_text_cell, 12, 12);
    assert_size(luc_image, 16, 24);
    assert_size(luc_map_desc, 20, 40);
    assert_size(luc_map_position, 8, 8);
    assert_size(luc_map_cell, 8, 16);
    assert_size(luc_map_view, 48, 72);
    assert_size(luc_pick, 48, 64);
    assert_size(luc_timer, 4, 4);
    assert_size(luc_timer_desc, 48, 80);
    assert_size(luc_tween_desc, 88, 136);
    assert_size(luc_anchor, 20, 20);
    assert_size(luc_particle_desc, 152, 200);
    assert_size(luc_emitter, 4, 4);
    assert_size(luc_speaker, 4, 4);
    assert_size(luc_speaker_desc, 36, 56);
    assert_size(luc_voice, 4, 4);
    assert_size(luc_play_desc, 64, 96);
    assert_size(luc_frame, 40, 72);
    assert_size(luc_renderer_desc, 68, 128);
    assert_size(luc_sheet_desc, 64, 88);
    assert_size(luc_animation, 28, 40);
    assert_size(luc_sound_desc, 44, 80);
    assert_size(luc_pcm, 32, 56);
    assert_size(luc_sound_info, 56, 88);
    assert_size(luc_sprite_desc, 64, 80);
    assert_size(luc_bake_clip, 28, 56);
    assert_size(luc_bake_desc, 112, 160);
    assert_size(luc_bake_progress, 28, 48);
    assert_size(luc_clip_desc, 32, 48);
    assert_size(luc_joint_limit, 40, 56);
    assert_size(luc_entity_model_desc, 36, 64);
    assert_size(luc_model_desc, 44, 80);
    assert_size(luc_model_source, 72, 144);
    assert_size(luc_posed_part, 172, 288);
    assert_size(luc_reach_desc, 56, 72);
    assert_size(luc_source_bone, 56, 72);
    assert_size(luc_source_clip, 20, 40);
    assert_size(luc_source_part, 100, 192);
    assert_size(luc_source_skin, 20, 40);
    assert_size(luc_source_texture, 44, 72);
    assert_size(luc_source_track, 32, 56);
    assert_size(luc_prebuilt_sheet, 24, 48);
    assert_size(luc_prebuilt_sound, 56, 96);
    assert_size(luc_console_call, 40, 80);
    assert_size(luc_console_command, 60, 120);
    assert_size(luc_console_variable, 72, 136);
    assert_size(luc_console_language, 48, 96);
    assert_size(luc_value, 8, 8);
    assert_size(luc_pin, 4, 4);
    assert_size(luc_native, 12, 24);
    assert_size(luc_native_class, 60, 120);
    assert_size(luc_library, 28, 56);
    assert_size(luc_basic_desc, 128, 240);
    assert_size(luc_basic_report, 44, 72);
    assert_size(luc_basic_stats, 64, 104);
    assert_size(luc_unit_desc, 48, 96);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(public_structs_keep_their_sizes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
