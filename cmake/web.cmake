# The browser's build makes only terraputt.js and terraputt.wasm. packaging/web/make_site.py puts them on a page.
set(bridge ${PROJECT_SOURCE_DIR}/web/bridge.js)
set(exports main malloc free tzset host_frame host_end host_open_file host_graphics_restored worker_run
            worker_has_stopped)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

# The mesher's portable vectors become WebAssembly's own. A browser that has those also converts numbers unchecked.
target_compile_options(terraputt_core PRIVATE -msimd128 -mnontrapping-fptoint -msign-ext)
# A call costs far more than on a desktop, so the linker may inline one file's functions into another's.
target_compile_options(terraputt_core PRIVATE -flto)
target_compile_options(terraputt_app PRIVATE -Os)
# Pictures are decoded at the start, before the browser has optimised anything.
set_source_files_properties(src/render/gl/picture.c PROPERTIES COMPILE_OPTIONS "-O3;-msimd128")
set_target_properties(terraputt PROPERTIES LINK_DEPENDS ${bridge})
target_link_options(terraputt PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain,allocateUTF8
  --js-library=${bridge})
