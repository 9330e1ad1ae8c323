/* What the command cannot show of windows.c. It is included here, since Wine's files cannot have
 * most permissions, and so that a file can be closed just when windows.c waits for that. */
#include "expect.h"

#include <windows.h>

static FILE *closed_at_next_pause;

static void pause_by_closing(void) {
    if (closed_at_next_pause)
        fclose(closed_at_next_pause);
    closed_at_next_pause = NULL;
}

#define Sleep(milliseconds) ((void)(milliseconds), pause_by_closing())
#include "platform/windows.c" /* NOLINT(bugprone-suspicious-include) */

#define ME "S-1-5-21-1-2-3-1001"
#define OTHER "S-1-5-21-1-2-3-1002"

/* `permissions` are in Microsoft's notation, SDDL: the owner, and then the rules. */
static bool counts_as_private(const char *permissions) {
    PSID user;
    PSECURITY_DESCRIPTOR security;
    EXPECT(ConvertStringSidToSidA(ME, &user));
    EXPECT(ConvertStringSecurityDescriptorToSecurityDescriptorA(permissions, SDDL_REVISION_1,
                                                                &security, NULL));
    bool is_private = is_private_to(user, security);
    LocalFree(security);
    LocalFree(user);
    return is_private;
}

static void the_usual_permissions_of_a_profile_are_private(void) {
    EXPECT(counts_as_private("O:" ME "D:(A;OICIID;FA;;;SY)(A;OICIID;FA;;;BA)(A;;FA;;;" ME ")"));
    EXPECT(counts_as_private("O:BAD:(A;;FA;;;" ME ")"));         /* made while elevated */
    EXPECT(counts_as_private("O:" ME "D:(A;;FA;;;S-1-3-4)"));    /* for whoever owns it */
    EXPECT(counts_as_private("O:" ME "D:(A;;FA;;;S-1-15-3-1)")); /* for the user's own apps */
    EXPECT(counts_as_private("O:" ME "D:(A;;FRFX;;;WD)"));       /* all may read */
    EXPECT(counts_as_private("O:" ME "D:(D;;FA;;;" OTHER ")"));  /* a ban */
    EXPECT(counts_as_private("O:" ME "D:(A;OICIIO;FA;;;WD)"));   /* only for what lies within */
}

static void what_another_user_can_change_is_not_private(void) {
    EXPECT(!counts_as_private("O:" OTHER "D:(A;;FA;;;" ME ")"));
    EXPECT(!counts_as_private("D:(A;;FA;;;" ME ")"));
    EXPECT(!counts_as_private("O:" ME));
    EXPECT(!counts_as_private("O:" ME "D:(A;;FA;;;" ME ")(A;;FW;;;AU)"));
    const char *const rights[] = {"0x2", "0x4", "0x40", "SD", "WD", "WO", "GW", "GA"};
    for (size_t i = 0; i < ARRAYSIZE(rights); i++) {
        char permissions[128];
        snprintf(permissions, sizeof permissions, "O:" ME "D:(A;;%s;;;" OTHER ")", rights[i]);
        EXPECT(!counts_as_private(permissions));
    }
}

static void a_private_file_inherits_no_permissions(void) {
    account own;
    SECURITY_ATTRIBUTES attributes;
    SECURITY_DESCRIPTOR_CONTROL control;
    DWORD revision;
    EXPECT(find_own_account(&own) && describe_private(&attributes));
    EXPECT(is_private_to(own.token.User.Sid, attributes.lpSecurityDescriptor));
    EXPECT(GetSecurityDescriptorControl(attributes.lpSecurityDescriptor, &control, &revision));
    EXPECT(control & SE_DACL_PROTECTED);
    LocalFree(attributes.lpSecurityDescriptor);
}

static void an_open_file_is_replaced_or_deleted_once_it_is_closed(void) {
    char old[] = "C:\\old-XXXXXX", draft[] = "C:\\draft-XXXXXX";
    EXPECT(clgi_write_draft(old, 1, &(clgi_bytes){"o", 1}));
    EXPECT(clgi_write_draft(draft, 1, &(clgi_bytes){"n", 1}));
    FILE *reader = clgi_open_file(old, "rb");
    EXPECT(reader && !clgi_rename_file(draft, old) && !clgi_delete_file(old) && errno == EBUSY);
    closed_at_next_pause = reader;
    EXPECT(clgi_rename_file(draft, old));
    closed_at_next_pause = clgi_open_file(old, "rb");
    EXPECT(closed_at_next_pause && fgetc(closed_at_next_pause) == 'n');
    EXPECT(clgi_delete_file(old) && clgi_kind_of_file(old) == CLGI_NO_FILE);
}

static void a_variable_is_utf8_and_kept_once(void) {
    EXPECT(SetEnvironmentVariableW(L"CLGEMS_NAME", L"Zo\u00eb"));
    const char *first = clgi_variable("CLGEMS_NAME");
    EXPECT(first && clgi_variable("CLGEMS_NAME") == first);
    EXPECT(SetEnvironmentVariableW(L"CLGEMS_NAME", L"") && !clgi_variable("CLGEMS_NAME"));
    EXPECT(strcmp(first, "Zo\xc3\xab") == 0);
    EXPECT(!clgi_open_file("Zo\xeb", "rb") && errno == EILSEQ);
}

static void without_local_application_data_there_is_no_folder(void) {
    char folder[64] = "unset";
    EXPECT(SetEnvironmentVariableW(L"LOCALAPPDATA", NULL));
    clgi_user_folder(folder, sizeof folder, CLGI_CACHE_FOLDER);
    EXPECT(!*folder);
}

int main(void) {
    the_usual_permissions_of_a_profile_are_private();
    what_another_user_can_change_is_not_private();
    a_private_file_inherits_no_permissions();
    an_open_file_is_replaced_or_deleted_once_it_is_closed();
    a_variable_is_utf8_and_kept_once();
    without_local_application_data_there_is_no_folder();
    return EXIT_SUCCESS;
}
