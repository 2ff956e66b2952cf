/* The layout of a whole image, with the symbols that picolibc's start-up code and sbrk expect.
 *
 * jvmc defines jvmc_flash_start, jvmc_flash_size, jvmc_ram_start, jvmc_ram_size and jvmc_stack_size. It checks the fit
 * afterwards, so that it can tell the sizes.
 */
ENTRY(_start)

PHDRS {
    flash PT_LOAD;
    stack PT_LOAD;
    data PT_LOAD;
    zeroes PT_LOAD;
    tls PT_TLS;
}

SECTIONS {
    .text jvmc_flash_start : {
        KEEP(*(.text.init.enter .data.init.enter))
        KEEP(*(.init .init.*))
        *(.text .text.*)
    } :flash

    .jvmc.objects : {
        *(.rodata.jvmc.objects)
    } :flash

    .rodata : {
        *(.rodata .rodata.* .srodata .srodata.* .data.rel.ro .data.rel.ro.* .got .got.*)
        . = ALIGN(4);
        __preinit_array_start = .;
        KEEP(*(.preinit_array))
        __preinit_array_end = .;
        __init_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        __init_array_end = .;
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) .fini_array))
        __fini_array_end = .;
        . = ALIGN(8);
    } :flash
    __data_source = ABSOLUTE(.);

    .stack jvmc_ram_start (NOLOAD) : {
        . += jvmc_stack_size;
        __stack = .;
    } :stack

    .data : AT(__data_source) {
        __data_start = .;
        *(.data .data.*)
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.*)
        . = ALIGN(8);
    } :data

    /* The one thread uses the template of thread-local storage in place. */
    .tdata : AT(__data_source + (ADDR(.tdata) - ADDR(.data))) ALIGN(8) {
        __tls_base = .;
        *(.tdata .tdata.*)
        . = ALIGN(8);
        __bss_start = .;
    } :data :tls
    .tbss (NOLOAD) : {
        *(.tbss .tbss.*)
    } :tls
    __data_size = __bss_start - __data_start;
    __arm32_tls_tcb_offset = 8;

    . = __bss_start + SIZEOF(.tbss);
    .bss (NOLOAD) : AT(ADDR(.bss)) {
        *(.bss.jvmc_heap)
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(8);
        __heap_start = .;
    } :zeroes
    __bss_size = __heap_start - __bss_start;
    __heap_end = ABSOLUTE(jvmc_ram_start) + ABSOLUTE(jvmc_ram_size);

    /DISCARD/ : {
        *(.eh_frame .ARM.extab* .ARM.exidx*)
    }
}
