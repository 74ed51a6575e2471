/* What a game's record claims: its dates, its result, its length and the places of its variations. */
#include "author/codes.h"
#include "author/validate.h"
#include "author/values.h"

void lx_check_date(ludex_record *record, ludex_node node)
{
    if (lx_is_impossible_date(lx_text(record, node)))
        lx_report_node(record, &lx_impossible_date, node, "no calendar has the date %s",
                       lx_excerpt(record, lx_text(record, node)));
}

void lx_check_result(ludex_record *record, ludex_node node, lx_result claimed, const void *position)
{
    const lx_rules *rules = record->notation->game->rules;
    const char *clause;
    if (claimed == LX_UNFINISHED || claimed == LX_BOTH_LOSE || !rules->outcome)
        return;
    lx_result forced = rules->outcome(position, claimed, &clause);
    if (forced != LX_UNFINISHED && forced != claimed)
        lx_report_node(record, &lx_impossible_result, node, "the result is %s, but %s",
                       lx_excerpt(record, lx_text(record, node)), clause);
}

void lx_check_stated_length(ludex_record *record, ludex_node node, int64_t stated, int64_t counted)
{
    if (stated != counted)
        lx_report_node(record, &lx_wrong_length, node,
                       "this counts %lld move%s by one side, but there are %lld", (long long)stated,
                       stated == 1 ? "" : "s", (long long)counted);
}

void lx_check_length_tag(ludex_record *record, ludex_node value)
{
    enum { THOUSAND = 1000 };
    int64_t thousandths;
    if (lx_read_decimal(lx_text(record, value), &thousandths) && thousandths >= 0 &&
        thousandths % THOUSAND == 0)
        lx_check_stated_length(record, value, thousandths / THOUSAND, (int64_t)lx_ply(record));
}

void lx_warn_of_repeated_tag(ludex_record *record, uint32_t start, uint32_t end, ludex_text name)
{
    lx_report_span(record, &lx_repeated_tag, start, end, "the game already has a tag %s; this one counts",
                   lx_excerpt(record, name));
}

void lx_check_tags(ludex_record *record)
{
    const char *date_names = "Date";
    for (const lx_role *each = record->notation->game->roles; each && each->role; each++)
        date_names = strcmp(each->role, "Date") == 0 ? each->names : date_names;
    size_t count;
    const lx_tag *tags = lx_tags(record, &count);
    for (size_t i = 0; i < count; i++) {
        if (lx_is_impossible_date(lx_text(record, tags[i].node)) &&
            lx_find_choice(date_names, tags[i].name) >= 0)
            lx_check_date(record, tags[i].node);
        if (tags[i].repeats)
            lx_warn_of_repeated_tag(record, lx_at(record, tags[i].node - 1)->start,
                                    lx_at(record, tags[i].node)->end, tags[i].name);
    }
}

void lx_report_misplaced(ludex_record *record, ludex_node branch, int64_t last)
{
    lx_report_node(record, &lx_misplaced_variation, branch,
                   "there is no move %u to replace: the line before this one ends at move %lld",
                   (unsigned)lx_at(record, branch)->value, (long long)last);
}
