// Stands in for chrome.exe. It sends its arguments to the loopback port STAND_IN_PORT, with tabs between them
// and a newline after, and then relays the debugging pipes there. It also starts one child, as Chrome starts many.
// Neither ends when the pipes close, so only Tabwarden or the test can end them.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <winsock2.h>

static SOCKET test;

static DWORD WINAPI relay_commands(void *input) {
    char bytes[65536];
    DWORD count;
    while (ReadFile(input, bytes, sizeof bytes, &count, NULL) && count > 0) send(test, bytes, count, 0);
    return 0;
}

static BOOL start_child(void) {
    char self[MAX_PATH], line[] = "chrome --type=child";
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    GetModuleFileNameA(NULL, self, sizeof self);
    return CreateProcessA(self, line, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child);
}

int main(int count, char **words) {
    WSADATA winsock;
    WSAStartup(MAKEWORD(2, 2), &winsock);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(atoi(getenv("STAND_IN_PORT")))};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    test = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(test, (struct sockaddr *)&address, sizeof address) != 0) return 1;
    setsockopt(test, IPPROTO_TCP, TCP_NODELAY, (const char *)&(BOOL){TRUE}, sizeof(BOOL));

    unsigned input = 0, output = 0;
    for (int at = 0; at < count; at++) {
        sscanf(words[at], "--remote-debugging-io-pipes=%u,%u", &input, &output);
        send(test, words[at], strlen(words[at]), 0);
        send(test, at + 1 < count ? "\t" : "\n", 1, 0);
    }
    if (input) {
        // Chrome makes the same check of the handles.
        if (GetFileType(ULongToHandle(input)) != FILE_TYPE_PIPE || GetFileType(ULongToHandle(output)) != FILE_TYPE_PIPE) return 2;
        if (!start_child()) return 3;
        CreateThread(NULL, 0, relay_commands, ULongToHandle(input), 0, NULL);
    }
    char bytes[65536];
    DWORD written;
    for (int got; (got = recv(test, bytes, sizeof bytes, 0)) > 0;) WriteFile(ULongToHandle(output), bytes, got, &written, NULL);
    return 0;
}
