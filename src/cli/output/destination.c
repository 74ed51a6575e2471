/* What the output may hold, and in which encoding: one notation, under a name that suits it; and over an
 * input, whatever that file was before. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"
#include "io/writing/old_file.h"

bool cli_name_suits(const char *path, const ludex_notation *written)
{
    if (ludex_notation_suits_path(written, path))
        return true;
    cli_complain("%s is a name for %s, but would hold %s; choose another extension", path,
                 ludex_notation_name(ludex_notation_for_path(path)),
                 written ? ludex_notation_name(written) : "no such records");
    return false;
}

bool cli_may_follow(const char *input_name, const ludex_notation *notation, const ludex_notation *earlier)
{
    if (notation == earlier)
        return true;
    cli_complain("%s is %s, but the records before it are %s; one output cannot hold both", input_name,
                 ludex_notation_name(notation), ludex_notation_name(earlier));
    return false;
}

static bool keep_form_of_file(cli_run *run, const char *path, ludex_parser *parser)
{
    static io_old_file old;
    /* A file that cannot be read to its end fails again when its turn comes, and is then left alone. */
    io_examine_file(&old, path, parser, NULL);
    io_free_bytes(NULL, &old.last);
    cli_output_compress(run->output, old.codec);
    if (cli_find(run->request, "output-encoding"))
        return true;
    run->output_encoding = *old.encoding ? old.encoding : NULL;
    return !old.mark || cli_output_mark(run->output, old.mark);
}

bool cli_prepare_destination(cli_run *run, const char *input_path, ludex_parser *parser)
{
    const char *path = cli_value(run->request, "output");
    if (run->folder) {
        char ending[64];
        (void)snprintf(ending, sizeof ending, ".%s",
                       run->extension ? run->extension : ludex_notation_name(run->writes));
        run->output_encoding = ludex_path_encoding(ending);
        return true;
    }
    if (run->written && !cli_may_follow(run->input_name, run->writes, run->output_notation))
        return false;
    run->output_notation = run->writes;
    run->reads_output = run->in_place && cli_is_read_from(path, input_path);
    if (!run->in_place) {
        run->output_encoding = ludex_path_encoding(path ? path : cli_value(run->request, "split"));
        return cli_name_suits(path, run->writes);
    }
    bool is_first = !run->is_prepared;
    run->is_prepared = true;
    return (run->reads_output || cli_name_suits(path, run->writes)) &&
           (!is_first || keep_form_of_file(run, path, parser));
}

ludex_status cli_aim_record(const cli_run *run, ludex_record *record)
{
    return ludex_record_set_output(record, run->output_encoding, run->reads_output);
}
