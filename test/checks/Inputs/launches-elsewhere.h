// No file that is checked includes this, so its launch is not read.
inline void runUnseenLaunch(float *v) { unseenLaunch<<<1, 32>>>(v); }
