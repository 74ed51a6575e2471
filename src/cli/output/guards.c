/* No output may destroy an input or another output, however their names are spelt. */
#include <string.h>

#include "cli/cli.h"
#include "io/reading/folder.h"

static bool is_in_folder(const cli_request *request, const sys_target *output, const char *folder)
{
    io_walk walk = {.only = ludex_notation_find(cli_value(request, "notation"))};
    sys_identity own;
    bool is_found = false;
    io_begin_walk(&walk, folder);
    for (ludex_status status; !is_found && (status = io_walk_on(&walk)) != LUDEX_END;)
        is_found = status == LUDEX_OK && sys_identify(walk.path, &own) && own.device == output->device &&
                   own.number == output->number;
    io_end_walk(&walk);
    return is_found;
}

static bool is_in_any_folder(const cli_request *request, const sys_target *output)
{
    for (size_t i = 0; output->regular && output->exists && i < request->file_count; i++)
        if (io_is_folder(request->files[i]) && is_in_folder(request, output, request->files[i]))
            return true;
    return false;
}

static bool is_read_from(const sys_target *output, const char *path)
{
    sys_target input;
    if (strcmp(path, "-") == 0)
        sys_target_of_descriptor(&input, SYS_STANDARD_INPUT);
    else if (!sys_find_target(&input, path))
        return false;
    return input.exists && sys_is_same_file(output, &input);
}

static bool holds_records(const cli_request *request, const sys_target *output)
{
    for (size_t i = 0; output->regular && i < request->file_count; i++)
        if (is_read_from(output, request->files[i]))
            return true;
    return request->file_count ? is_in_any_folder(request, output)
                               : !cli_find(request, "text") && is_read_from(output, "-");
}

static bool holds_an_option(const cli_request *request, const sys_target *output)
{
    for (size_t i = 0; i < request->setting_count; i++)
        if (request->settings[i].option->from_file && is_read_from(output, request->settings[i].value))
            return true;
    return false;
}

bool cli_is_an_input(const cli_request *request, const char *path)
{
    sys_target output;
    return cli_find_output(&output, path) &&
           (holds_records(request, &output) || holds_an_option(request, &output));
}

bool cli_is_read_from(const char *output_path, const char *input_path)
{
    sys_target output;
    return cli_find_output(&output, output_path) && is_read_from(&output, input_path ? input_path : "-");
}

bool cli_names_other_file(const ludex_option *option)
{
    return option->from_file || strcmp(option->name, "rejects") == 0 ||
           strcmp(option->name, "duplicates") == 0;
}

bool cli_outputs_clash(const char *path, const char *other_path)
{
    sys_target one, other;
    if (!cli_find_output(&one, path) || !cli_find_output(&other, other_path))
        return false;
    /* Two descriptors add to one file without harm. */
    return sys_is_same_file(&one, &other) && (one.kind == SYS_FILE || other.kind == SYS_FILE);
}

/* Reading what one is adding to would never end. */
static bool streams_are_safe(const cli_request *request)
{
    sys_target errors;
    sys_target_of_descriptor(&errors, SYS_STANDARD_ERROR);
    if (!cli_find(request, "output") && cli_is_an_input(request, NULL))
        cli_complain(
            "standard output is an input, and this would destroy it; choose another file, or use -o");
    else if (holds_records(request, &errors))
        cli_complain("standard error is an input, and this would destroy it; choose another file");
    else
        return true;
    return false;
}

static bool may_rewrite_in_place(const cli_request *request, const char *path)
{
    sys_target output;
    return request->command->keeps_everything && !cli_find(request, "range") &&
           cli_find_output(&output, path) && output.kind == SYS_FILE && !holds_an_option(request, &output) &&
           !is_in_any_folder(request, &output);
}

bool cli_outputs_are_safe(cli_run *run)
{
    const cli_request *request = run->request;
    const char *output = cli_value(request, "output"), *rejects = cli_value(request, "rejects");
    run->in_place = output && cli_is_an_input(request, output);
    if (run->in_place && !may_rewrite_in_place(request, output))
        cli_complain("%s is an input, and this would destroy it; choose another name for -o", output);
    else if (rejects && cli_is_an_input(request, rejects))
        cli_complain("%s is an input, and this would destroy it; choose another name for --rejects", rejects);
    else if (rejects && cli_outputs_clash(output, rejects))
        cli_complain("%s and --rejects name the same file", output ? "-o" : "standard output");
    else
        return streams_are_safe(request);
    return false;
}
