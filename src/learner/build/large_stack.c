// Runs a program's main on a thread with a large stack. The linker's --wrap=main starts it.
// It is both C and C++, so the names are given as the linker knows them.

#include <pthread.h>
#include <stdlib.h>

int own_main(int count, char** arguments) __asm__("__real_main");
int first_main(int count, char** arguments) __asm__("__wrap_main");

static void* run(void* arguments) { exit(own_main(1, (char**)arguments)); }

int first_main(int count, char** arguments) {
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pthread_create(&thread, &attributes, run, arguments) != 0) {
        return own_main(count, arguments);
    }
    return pthread_join(thread, NULL);
}
